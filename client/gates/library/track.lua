-- A track is what one film saw of one subject: a list with a sample for each frame.
local Track = {}
Track.__index = Track

-- Seconds that a slower frame counts as: it shows one moment, not all the time that it took.
local LONGEST_FRAME = 1 / 15

function Track.new(fields)
  return setmetatable(fields, Track)
end

function Track:where(condition)
  local part = Track.new({})
  for _, sample in ipairs(self) do
    if condition(sample) then
      table.insert(part, sample)
    end
  end
  return part
end

function Track:between(from, to)
  return self:where(function(sample)
    return sample.time >= from and sample.time <= (to or math.huge)
  end)
end

-- `quantity` is a field's name or a function of a sample. Samples that give nil are left out.
function Track:values(quantity)
  local values = {}
  for _, sample in ipairs(self) do
    if type(quantity) == "function" then
      values[#values + 1] = quantity(sample)
    else
      values[#values + 1] = sample[quantity]
    end
  end
  return values
end

local function fold(values, combine)
  local result = values[1]
  for index = 2, #values do
    result = combine(result, values[index])
  end
  return result
end

function Track:max(quantity)
  return fold(self:values(quantity), math.max)
end

function Track:min(quantity)
  return fold(self:values(quantity), math.min)
end

function Track:mean(quantity)
  local values = self:values(quantity)
  return values[1] and fold(values, function(a, b)
    return a + b
  end) / #values
end

function Track:count(condition)
  return #self:values(function(sample)
    return condition(sample) or nil
  end)
end

-- How much a field rose from the first sample that has it to the last.
function Track:gain(field)
  local values = self:values(field)
  return values[1] and values[#values] - values[1]
end

-- The most that it rose again, once it had come down from its highest.
function Track:rebound()
  local peak, lowest, most = self:max("z"), math.huge, 0
  for _, z in ipairs(self:values("z")) do
    if z == peak or lowest < math.huge then
      lowest = math.min(lowest, z)
      most = math.max(most, z - lowest)
    end
  end
  return most
end

-- The most seconds on end for which a condition held.
function Track:longest(condition)
  local longest, run = 0, 0
  for _, sample in ipairs(self) do
    run = condition(sample) and run + math.min(sample.elapsed, LONGEST_FRAME) or 0
    longest = math.max(longest, run)
  end
  return longest
end

return Track
