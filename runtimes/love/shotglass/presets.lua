-- The exported presets, each as one table that the game may read and change, and their live reload.
local here = (...):match("^(.*%.)")
local core = require(here .. "core")
local C, sg = core.C, core.sg

local BUNDLE, SECONDS_BETWEEN_LOOKS = "presets.shotglass", 0.2
local SHEETS = {ramp = "sheet", font = "sheet", burst = "sheet", arena = "sheet"}

local bytes = core.need(core.read(BUNDLE))
local bundle = C.sg_bundle_open(bytes, #bytes)
if bundle == 0 then core.fail(core.folder .. BUNDLE .. ": " .. core.lastError()) end

local presets = {index = {}, bundle = core.own(bundle)}
-- A record has a preset's `handle` and `fields`, and the library's last `chunk` and what it `knows` of those fields.
local byHandle, byFields, byName, lookedAt = {}, {}, {}, -math.huge

local function isPlain(value) return type(value) == "table" and not byFields[value] end

-- Makes a table like another, in place. The game's own keys, which `known` lacks, stay.
local function merge(into, known, latest)
  for key in pairs(known) do
    if latest[key] == nil then into[key], known[key] = nil, nil end
  end
  for key, value in pairs(latest) do
    if isPlain(value) and value["$preset"] then value = presets.withHandle(value["$preset"]) end
    if not isPlain(value) then
      into[key], known[key] = value, value
    else
      if not (isPlain(into[key]) and isPlain(known[key])) then into[key], known[key] = {}, {} end
      merge(into[key], known[key], value)
    end
  end
end

local function load(record)
  record.chunk = sg.lua_preset(record.handle)
  local latest = core.evaluate(record.chunk)
  -- A shield's hits are also rows.
  for _, hit in ipairs(latest.hits or {}) do hit[1], hit[2], hit[3], hit[4] = hit.tick, hit.at[1], hit.at[2], hit.damage end
  record.fields.meta, latest.meta = latest.meta, nil
  merge(record.fields, record.knows, latest)
end

function presets.withHandle(handle)
  if handle ~= 0 and not byHandle[handle] then
    local record = {handle = handle, fields = {}, knows = {}}
    byHandle[handle], byFields[record.fields] = record, record
    load(record)
  end
  return handle ~= 0 and byHandle[handle].fields or nil
end

function presets.json(value)
  if byFields[value] then return ('{"$preset":%d}'):format(byFields[value].handle) end
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(byte) return ("\\u%04x"):format(byte:byte()) end) .. '"'
  elseif type(value) == "number" then
    return core.need(value - value == 0 and ("%.17g"):format(value), "a field is " .. value .. ", expected a number")
  elseif type(value) ~= "table" then
    return type(value) == "boolean" and tostring(value) or "null"
  end
  local items, members = {}, {}
  for key, inner in pairs(value) do
    if type(key) == "string" then members[#members + 1] = presets.json(key) .. ":" .. presets.json(inner) end
  end
  for i, item in ipairs(value) do items[i] = presets.json(item) end
  return members[1] and "{" .. table.concat(members, ",") .. "}" or "[" .. table.concat(items, ",") .. "]"
end

local function isAsKnown(value, known)
  if byFields[value] then presets.sendChanges(value) end
  if value == known or not (isPlain(value) and isPlain(known)) or #value ~= #known then return value == known end
  for key, inner in pairs(known) do
    if value[key] ~= inner or byFields[inner] then
      if not isAsKnown(value[key], inner) then return false end
    end
  end
  return true
end

-- Hands the library the fields that the game has changed, also in the presets that this one uses.
function presets.sendChanges(fields)
  local record = byFields[fields]
  for key, known in pairs(record.knows) do
    if (fields[key] ~= known or byFields[known]) and not isAsKnown(fields[key], known) then
      local changed = {[key] = fields[key]}
      local isJson, json = pcall(presets.json, fields[key])
      if not isJson or C.sg_preset_edit(record.handle, ("{%q:%s}"):format(key, json)) < 0 then
        local reason = isJson and core.lastError() or key .. ": " .. json:match("Shotglass: (.*)")
        load(record)
        core.fail(reason)
      end
      local kept = {}
      merge({}, kept, changed)
      record.knows[key] = kept[key]
    end
  end
end

-- By a name such as "hull.shield", or "hull" with the kinds that it may have. A preset's table stands for itself.
function presets.find(name, kind, ...)
  if byFields[name] then return name, byFields[name].handle end
  if type(name) ~= "string" then core.fail("expected a preset or its name, but got " .. type(name)) end
  local key = kind and name .. "." .. kind or name
  if not byName[key] then
    local handle = C.sg_preset_find(bundle, name, kind)
    local reason = handle == 0 and core.lastError()
    for _, other in ipairs({...}) do handle = handle == 0 and C.sg_preset_find(bundle, name, other) or handle end
    if handle == 0 then core.fail(reason) end
    if reason then return presets.withHandle(handle), handle end
    byName[key] = byFields[presets.withHandle(handle)]
  end
  return byName[key].fields, byName[key].handle
end

-- It differs after each export that changes the preset.
function presets.versionOf(fields) return byFields[fields].chunk end

local function listIndex()
  local entries = core.evaluate(sg.lua_from_json(sg.bundle_index(bundle)))
  for i = 1, math.max(#entries, #presets.index) do presets.index[i] = entries[i] end
  for _, entry in ipairs(entries) do
    entry.module = SHEETS[entry.kind] or entry.kind
  end
end
listIndex()

-- Call it in love.update. It gives true when it has taken up an export, and false and the reason while it cannot.
function presets.reload()
  if love.timer.getTime() - lookedAt < SECONDS_BETWEEN_LOOKS then return false end
  lookedAt = love.timer.getTime()
  local latest, reason = core.read(BUNDLE)
  if not latest then return false, reason end
  if latest == bytes then return false end
  local outcome = C.sg_bundle_reload(bundle, latest, #latest)
  if outcome < 0 then return false, core.lastError() end
  bytes, byName = latest, {}
  listIndex()
  local changed = {}
  for handle, record in pairs(byHandle) do changed[#changed + 1] = sg.lua_preset(handle) ~= record.chunk and record or nil end
  for _, record in ipairs(changed) do load(record) end
  return outcome == 1
end

return presets
