-- Live reload: takes up a new export while the game runs. Presets change in place, so every effect keeps its state.
local assets = require((...):match("^(.*%.)") .. "assets")

local SECONDS_BETWEEN_LOOKS = 0.2
local checksums, lookedAt = {}, -math.huge

-- Whatever still uses a part that is gone can tell.
local function retire(part)
  for _, inner in pairs(part) do
    if type(inner) == "table" then retire(inner) end
  end
  part.retired = true
end

local function isSameRow(old, new)
  for i = 1, math.max(#old, #new) do
    if old[i] ~= new[i] then return false end
  end
  return true
end

-- A row of numbers is replaced whole, since a running pattern needs the code that it began with.
local function merged(old, new)
  if type(old) ~= "table" then return new end
  if type(new) ~= "table" or (old.path == nil) ~= (new.path == nil) then
    retire(old)
    return new
  end
  if type(old[1]) == "number" or type(new[1]) == "number" then return isSameRow(old, new) and old or new end
  for key, value in pairs(old) do old[key] = merged(value, new[key]) end
  for key, value in pairs(new) do
    if old[key] == nil then old[key] = value end
  end
  return old
end

-- In whole blocks, since LÖVE 11.4 gets the hash of some other lengths wrong.
local function checksumOf(bytes)
  return love.data.encode("string", "hex", love.data.hash("sha1", bytes .. (" "):rep(-#bytes % 64)))
end

-- Git may have changed the line ends.
local function readText(file) return (assets.readFromDisk(file):gsub("\r", "")) end

-- The files that have changed, or an error if any of them is not yet as the export made it.
local function readExport()
  local export = {checksums = {}, bytes = {}, scripts = {}}
  local listed, index = assets.parse("checksums.lua", readText("checksums.lua")), readText("index.lua")
  -- The index is whole if it can be read, and lists only files that are.
  listed[#listed + 1] = {file = "index.lua", checksum = checksumOf(index)}
  for _, entry in ipairs(listed) do
    local file = entry.file
    export.checksums[file] = entry.checksum
    if checksums[file] ~= entry.checksum then
      local bytes = (file:match("%.lua$") and readText or assets.readFromDisk)(file)
      assert(checksumOf(bytes) == entry.checksum, file .. " is incomplete")
      export.bytes[file], export.scripts[file] = bytes, file:match("%.lua$") and assets.parse(file, bytes)
    end
  end
  for _, entry in ipairs(export.scripts["index.lua"] or assets.index) do
    assert(export.checksums[entry.file], entry.file .. " has no checksum")
  end
  assert(export.scripts["index.lua"] or not export.bytes["index.lua"], "index.lua is empty")
  return export
end

-- A preset that has been removed, or whose file now holds another kind, stays as it was for those that have it.
local function forgetReplaced(index)
  local kinds = {}
  for _, entry in ipairs(index) do kinds[entry.file] = entry.kind end
  for _, entry in ipairs(assets.index) do
    local preset = assets.loaded.script[entry.file]
    if preset and kinds[entry.file] ~= entry.kind then
      retire(preset)
      assets.loaded.script[entry.file] = nil
    end
  end
end

local function adopt(export)
  local loaded = assets.loaded
  forgetReplaced(export.scripts["index.lua"] or assets.index)
  for file, bytes in pairs(export.bytes) do
    assets.held[file], loaded.pixels[file], loaded.image[file] = bytes, nil, nil
    if loaded.script[file] then merged(loaded.script[file], export.scripts[file]) end
  end
  checksums, assets.generation = export.checksums, assets.generation + 1
  for follower in pairs(assets.followers) do follower:reloaded() end
end

-- Call it in love.update. It gives true when it has taken up an export, and false and the reason while it cannot.
return function()
  if love.timer.getTime() - lookedAt < SECONDS_BETWEEN_LOOKS then return false end
  lookedAt = love.timer.getTime()
  local isWhole, export = pcall(readExport)
  if not isWhole then return false, export end
  if next(export.bytes) == nil then return false end
  adopt(export)
  return true
end
