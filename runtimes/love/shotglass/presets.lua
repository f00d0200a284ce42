-- The exported presets, each as one table that the game may read and change, and their live reload.
local core = require((...):match("^(.*%.)") .. "core")
local C, sg = core.C, core.sg

local BUNDLE, SECONDS_BETWEEN_LOOKS, NULL = "presets.shotglass", 0.2, function() end
local SHEETS = {ramp = "sheet", font = "sheet", burst = "sheet", arena = "sheet"}

local bytes = core.need(core.read(BUNDLE))
local bundle = C.sg_bundle_open(bytes, #bytes)
if bundle == 0 then core.fail(core.folder .. BUNDLE .. ": " .. core.lastError()) end

local presets = {index = {}, bundle = core.own(bundle)}
-- A record has a preset's `handle` and `fields`, and the `chunk` and the table that the library last `told` of it.
local byHandle, byFields, byName, lookedAt, refused = {}, {}, {}, -math.huge, nil

local function isPlain(value) return type(value) == "table" and not byFields[value] end

-- Brings a table up to date in place. The game's own keys, which the library has never told of, stay.
local function merge(into, before, latest)
  for key in pairs(isPlain(before) and before or {}) do into[key] = latest[key] and into[key] end
  for key, value in pairs(latest) do
    if isPlain(value) and value["$preset"] then value = presets.withHandle(value["$preset"]) end
    into[key] = isPlain(value) and merge(isPlain(into[key]) and into[key] or {}, isPlain(before) and before[key], value)
      or value
  end
  return into
end

-- Lists each value with its table, key and field, which is the quickest way to see that one has been changed.
local function watch(record)
  record.watched, record.uses = {}, {}
  local function add(holder, key, field)
    local value = holder[key]
    table.insert(record.watched, {holder, key, value, field})
    if byFields[value] then table.insert(record.uses, value) end
    if not isPlain(value) then return end
    for inner in pairs(value) do add(value, inner, field) end
    add(value, #value + 1, field)
  end
  for field in pairs(record.told) do add(record.fields, field, field) end
end

local function load(record)
  record.chunk = sg.lua_from_json(sg.preset_json(record.handle))
  local latest = core.evaluate(record.chunk)
  -- A shield's hits can also be read as rows.
  for _, hit in ipairs(latest.hits or {}) do merge(hit, nil, {hit.tick, hit.at[1], hit.at[2], hit.damage}) end
  record.fields.meta, latest.meta = latest.meta, nil
  merge(record.fields, record.told, latest)
  record.fields.preset_name = sg.preset_name(record.handle)
  record.told = latest
  watch(record)
end

function presets.withHandle(handle)
  if handle ~= 0 and not byHandle[handle] then
    local record = {handle = handle, fields = {}}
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
    return value - value == 0 and ("%.17g"):format(value) or core.fail("a field is " .. value .. ", expected a number")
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

-- Hands the library the fields that the game has changed, also in the presets that this one uses.
function presets.sendChanges(fields, seen)
  local record, changes = byFields[fields], nil
  seen = seen or {}
  if seen[record] then return end
  seen[record] = true
  for _, entry in ipairs(record.watched) do
    if entry[1][entry[2]] ~= entry[3] then
      changes = changes or {}
      changes[entry[4]] = fields[entry[4]] == nil and NULL or fields[entry[4]]
    end
  end
  if changes and C.sg_preset_edit(record.handle, presets.json(changes)) < 0 then
    local reason = core.lastError()
    for field in pairs(changes) do fields[field] = nil end
    load(record)
    core.fail(reason)
  end
  if changes then watch(record) end
  for _, used in ipairs(record.uses) do presets.sendChanges(used, seen) end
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
  for _, entry in ipairs(entries) do entry.module = SHEETS[entry.kind] or entry.kind end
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
  if outcome < 0 then
    reason = core.lastError()
    if latest ~= refused then print("Shotglass keeps the last good presets: " .. reason) end
    refused = latest
    return false, reason
  end
  bytes, byName = latest, {}
  listIndex()
  -- Loading one may add others.
  local changed = {}
  for handle, record in pairs(byHandle) do
    if sg.lua_from_json(sg.preset_json(handle)) ~= record.chunk then changed[#changed + 1] = record end
  end
  for _, record in ipairs(changed) do load(record) end
  return outcome == 1
end

return presets
