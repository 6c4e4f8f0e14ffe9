-- index.html: a function from the server's name and the gates' results to one page with no scripts.

local STYLE = [[
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430 }
body { max-width: 1010px; margin: 2em auto; padding: 0 1em }
h2 { border-top: 1px solid #d5dae1; margin-top: 1.6em; padding-top: 1em }
a { color: inherit }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
td, th { padding: .15em 1.4em .15em 0; text-align: left; vertical-align: top }
.passed { color: #17753a } .failed { color: #b3261e } .skipped { color: #8a6100 }
.strip { display: grid; grid-template-columns: repeat(auto-fill, minmax(190px, 1fr)); gap: 8px }
.strip img { width: 100%; display: block; border-radius: 3px }
figure { margin: 0 } figcaption, .note { color: #5b6675; font-size: 13px }
svg { width: 100%; font-size: 11px; fill: #5b6675 }
.grid { stroke: #e3e7ec } .update { stroke: #e08a00; stroke-opacity: .6 }
.ground, .line { fill: none; stroke-linejoin: round }
.ground { stroke: #b9a98c; stroke-width: 4 } .line { stroke: #1f5fbf; stroke-width: 1.5 }
]]

-- A plot's size and margins, in its own pixels.
local WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 1000, 130, 45, 10, 22, 18

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&#39;" }

local parts

-- The only way into the page: whatever fills the template is escaped.
local function put(template, ...)
  local values = table.pack(...)
  for index = 1, values.n do
    if type(values[index]) ~= "number" then
      values[index] = tostring(values[index]):gsub("[&<>\"']", ENTITIES)
    end
  end
  table.insert(parts, template:format(table.unpack(values, 1, values.n)))
end

local function number(value)
  return (("%.3f"):format(value):gsub("%.?0+$", ""):gsub("^%-0$", "0"))
end

-- Plots -------------------------------------------------------------------------------------------

local function elevation(sample)
  return sample.drawn and sample.drawn.z
end

local function ground(sample)
  return sample.height and sample.drawn.z - sample.height
end

local function speed(sample)
  return sample.speed
end

-- The pen is lifted wherever the subject was not drawn, or popped.
local function put_curve(class, track, quantity, x, y)
  local steps, pen = {}, "M"
  for _, sample in ipairs(track) do
    local value = quantity(sample)
    if value then
      table.insert(steps, ("%s%.1f %.1f"):format(sample.step and pen or "M", x(sample.time), y(value)))
    end
    pen = value and "L" or "M"
  end
  put('<path class="%s" d="%s"/>', class, table.concat(steps))
end

local function put_plot(title, film, track, curves, low, high)
  low = math.floor(low + 0.01)
  high = math.max(math.ceil(high), low + 1)
  local duration = track[#track].time - film.began
  local function x(time)
    return LEFT + (WIDTH - LEFT - RIGHT) * (time - film.began) / duration
  end
  local function y(value)
    return TOP + (HEIGHT - TOP - BOTTOM) * (high - value) / (high - low)
  end
  put('<svg viewBox="0 0 %d %d" role="img"><text x="%d" y="13">%s</text>', WIDTH, HEIGHT, LEFT, title)
  for _, value in ipairs({ low, (low + high) / 2, high }) do
    put('<path class="grid" d="M%d %.1fH%d"/>', LEFT, y(value), WIDTH - RIGHT)
    put('<text x="%d" y="%.1f" text-anchor="end">%s</text>', LEFT - 6, y(value) + 4, number(value))
  end
  for second = 0, math.floor(duration), math.ceil(duration / 20) do
    put('<text x="%.1f" y="%d" text-anchor="middle">%d s</text>', x(film.began + second), HEIGHT - 3, second)
  end
  for _, sample in ipairs(track) do
    if sample.updated then
      put('<path class="update" d="M%.1f %dV%d"/>', x(sample.time), TOP, HEIGHT - BOTTOM)
    end
  end
  put_curve("ground", track, curves.ground or function() end, x, y)
  put_curve("line", track, curves.line, x, y)
  put("</svg>\n")
end

local function put_track(film, track)
  if not track:max(speed) then
    return
  end
  local who = ("%s (0x%08X): "):format(track.name, track.guid)
  local lowest = math.min(track:min(elevation), track:min(ground) or math.huge)
  local heights = { line = elevation, ground = ground }
  put_plot(who .. "height and the ground beneath, m", film, track, heights, lowest, track:max(elevation))
  put_plot(who .. "speed over the ground, m/s", film, track, { line = speed }, 0, track:max(speed))
end

-- Sections ----------------------------------------------------------------------------------------

local function put_film(film)
  put('<h3>%s</h3>\n<p class="note">As %s saw it.</p>\n<div class="strip">\n', film.title, film.eyes.name)
  for _, shot in ipairs(film.shots) do
    local label = shot.label and ": " .. shot.label or ""
    put('<figure><a href="%s"><img src="%s" alt=""></a>', shot.file, shot.file)
    put("<figcaption>%.1f s, frame %d%s</figcaption></figure>\n", shot.time - film.began, shot.frame, label)
  end
  put("</div>\n")
  for _, track in ipairs(film.tracks) do
    put_track(film, track)
  end
end

local function put_measures(measures)
  put("<h3>Measures</h3>\n<table>\n<tr><th>Name<th>Value<th>At least<th>At most\n")
  for _, measure in ipairs(measures) do
    local least, most = measure.least and number(measure.least), measure.most and number(measure.most)
    put('<tr class="%s"><td>%s<td>%s', measure.fault and "failed" or "", measure.name, number(measure.value))
    put("<td>%s<td>%s\n", least or "", most or "")
  end
  put("</table>\n")
end

local function put_gate(result)
  local verdict = result.verdict
  put('<h2 id="%s">%s <span class="%s">%s</span></h2>\n', result.name, result.name, verdict, verdict)
  put('<p>%s</p>\n<p class="%s">%s</p>\n', result.about or "", verdict, result.reason or "")
  for _, film in ipairs(result.films) do
    put_film(film)
  end
  if result.frames > 0 then
    put_measures(result.measures)
  end
end

return function(server, results)
  parts = { '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<style>\n', STYLE, "</style>\n" }
  put("<title>Leyline gates</title>\n<h1>Leyline gates on %s</h1>\n<table>\n", server)
  for _, result in ipairs(results) do
    put('<tr><td><a href="#%s">%s</a>', result.name, result.name)
    put('<td class="%s">%s<td>%s\n', result.verdict, result.verdict, result.reason or "")
  end
  put('</table>\n<p class="note">Metres and seconds. Orange lines mark positions from the server.</p>\n')
  for _, result in ipairs(results) do
    put_gate(result)
  end
  return table.concat(parts)
end
