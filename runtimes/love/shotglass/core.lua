-- The calls of shotglass.h, as `core.sg.step` for sg_step. One that fails raises an error at the game's own line.
local ffi = require("ffi")
local here = (...):match("^(.*%.)")

local core = {folder = debug.getinfo(1, "S").source:match("^@(.-)[^/\\]*$")}

function core.fail(message)
  local level, caller = 1
  repeat
    level = level + 1
    caller = debug.getinfo(level, "S")
  until not caller or caller.what ~= "C" and caller.source:sub(2, #core.folder + 1) ~= core.folder
  error("Shotglass: " .. message, level)
end

-- `require` also looks outside the folders that LÖVE reads.
local function read(path)
  if love.filesystem.getInfo(path) then return (love.filesystem.read(path)) end
  local file = io.open(path, "rb")
  return file and file:read("*a"), file and file:close()
end

-- A file of the exported folder, or nil and the reason.
function core.read(name)
  return read(core.folder .. name), core.folder .. name .. " is missing; export the presets again"
end

function core.modules(name, ...)
  if name then return require(here .. name), core.modules(...) end
end

function core.need(value, reason) return value or core.fail(reason) end

if not pcall(ffi.typeof, "sg_drawing") then
  local header = core.need(core.read("shotglass.h"))
  ffi.cdef(header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", ""):gsub("SG_API", "") .. [[
    const char* sg_lua_from_json(const char* json);
    int32_t sg_lua_bend(sg_handle lens, double from_x, double from_y, double x, double y, sg_ray* ray);
    int32_t sg_lua_boost_color(sg_handle lens, double boost, double* hsv);]])
end
local C = core.need(require(here .. "library")(core.folder, read))
core.C = C
core.need(C.sg_interface() == C.SG_INTERFACE,
  "the library in " .. core.folder .. "bin is of another release; export the presets again, with --force")

function core.lastError() return (ffi.string(C.sg_error()):gsub("^sg_[%w_]+: ", "")) end

local Text = ffi.typeof("const char*")

core.sg = setmetatable({}, {__index = function(calls, name)
  local call = C["sg_" .. name]
  local failure = (name:find("_create$") or name == "fire") and 0 or -1
  calls[name] = function(...)
    local areNumbers, result = pcall(call, ...)
    if not areNumbers then core.fail((result:gsub(".*cannot convert '(.-)' to.*", "did not expect a %1 value"))) end
    if result == failure or result == nil then core.fail(core.lastError()) end
    return type(result) == "cdata" and ffi.istype(Text, result) and ffi.string(result) or result
  end
  return calls[name]
end})

-- Destroys the handle when what this gives is collected.
function core.own(handle) return ffi.gc(ffi.new("sg_handle[1]", handle), function(own) C.sg_destroy(own[0]) end) end

-- For a call that gives a list, as its last argument. Gives the list and its length.
function core.lister(name, item)
  local list, call = ffi.new("const " .. item .. "*[1]"), core.sg[name]
  return function(...)
    local arguments, last = {...}, select("#", ...) + 1
    arguments[last] = list
    local count = call(unpack(arguments, 1, last))
    return list[0], count
  end
end

function core.evaluate(chunk) return setfenv(assert(loadstring(chunk)), {})() end

return core
