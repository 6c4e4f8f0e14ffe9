-- What the gates need to know of the demo world. A file given with --world has the same form.
return {
  start = { cell = 0xA9B4001A, x = 84, y = 36, z = 94 },
  house = {
    { cell = 0xA9B4001C, x = 84, y = 76.5, z = 94 }, -- facing its door
    { cell = 0xA9B4001C, x = 84, y = 83.5, z = 94.1 },
    { cell = 0xA9B4001C, x = 80.4, y = 84.4, z = 94.1 },
    { cell = 0xA9B4001C, x = 80.4, y = 86.7, z = 94.1 },
    { cell = 0xA9B4001C, x = 87.6, y = 86.7, z = 97.3 }, -- the top of the stairs
    { cell = 0xA9B4001C, x = 87.6, y = 83, z = 97.3 },
  },
  dungeon = {
    { cell = 0xA9B40013, x = 58, y = 62, z = 94 }, -- facing its portal
    { cell = 0x01200100, x = 30, y = -63, z = 0 }, -- where that leads
    { cell = 0x01200104, x = 30, y = -33, z = -4 },
  },
  town = {
    { cell = 0xA9B30025, x = 97, y = 99, z = 92, heading = 135 },
    { cell = 0xA9B30024, x = 104, y = 91, z = 92 },
    { cell = 0xA9B30024, x = 115, y = 90, z = 92 },
    { cell = 0xA9B30024, x = 119, y = 84, z = 92 }, -- before a house's doorway
    { cell = 0xA9B30107, x = 127, y = 84, z = 92.1 },
    { cell = 0xA9B30024, x = 116, y = 84, z = 92 },
  },
  cellar = {
    { cell = 0xA9B30024, x = 109, y = 95, z = 92 }, -- before the inn
    { cell = 0xA9B30101, x = 109, y = 100, z = 92.1 },
    { cell = 0xA9B30103, x = 114.6, y = 99.9, z = 92.1 }, -- the top of the stairs
    { cell = 0xA9B30103, x = 114.6, y = 108.3, z = 88.9 },
    { cell = 0xA9B30105, x = 111.5, y = 108.1, z = 88.9 },
    { cell = 0xA9B30105, x = 108.5, y = 104.5, z = 88.9 },
  },
  torchlit = {
    { cell = 0x01200100, x = 30, y = -65, z = 0 },
    { cell = 0x01200101, x = 30, y = -56, z = 0 },
    { cell = 0x01200104, x = 30, y = -26, z = -4 }, -- the hall
    { cell = 0x01200104, x = 23, y = -26, z = -4 },
    { cell = 0x01200104, x = 22, y = -22, z = -4 },
    { cell = 0x01200108, x = 11, y = -22, z = -4 }, -- the grotto
  },
  vista = { cell = 0xA9B30027, x = 97, y = 150, z = 94, heading = 175, dawn = 5.9, dusk = 19 },
  classes = {
    still = 90009, -- scarecrow
    small = 90010, -- puffcap
    medium = 90011, -- brigand
    large = 90012, -- boulderkin
    shooter = 90013, -- poacher
    robed = 90022, -- mage
    armed = 90021, -- guard
    enchanted = 90023, -- champion
    sword = 90018,
    blade = 90019,
    shield = 90020,
    loot = 90040, -- the brigand's dagger
  },
}
