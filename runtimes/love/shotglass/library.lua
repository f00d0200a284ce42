-- Finds the library for this system, and loads it. Gives its calls, or nil and the reason.
local ffi = require("ffi")

local SYSTEMS = {["OS X"] = "macos"}
local PROCESSORS = {x64 = "x86_64"}
local FILES = {Windows = "shotglass.dll", OSX = "libshotglass.dylib"}

local open, rename = ffi.load, os.rename
if ffi.os == "Windows" then
  -- LÖVE's paths are UTF-8, which only the wide calls of Windows can take.
  ffi.cdef([[
    int __stdcall MultiByteToWideChar(unsigned page, unsigned flags, const char* text, int size, wchar_t* to, int room);
    void* __stdcall LoadLibraryW(const wchar_t* path);
    int __stdcall MoveFileExW(const wchar_t* from, const wchar_t* to, unsigned flags);]])
  local UTF8, REPLACES = 65001, 1
  local function wide(path)
    local text = ffi.new("wchar_t[?]", #path + 1)
    ffi.C.MultiByteToWideChar(UTF8, 0, path:gsub("/", "\\"), -1, text, #path + 1)
    return text
  end
  function rename(from, to) ffi.C.MoveFileExW(wide(from), wide(to), REPLACES) end
  -- Once it is loaded, its file's name finds it.
  function open(path)
    assert(ffi.C.LoadLibraryW(wide(path)) ~= nil, "Windows refused it")
    return ffi.load(path:match("[^/]*$"))
  end
end

-- No system loads a library from inside an archive. The copy appears in one step, since two games may start at once.
local function openCopy(bytes, file)
  local data, saved = require("love.data"), love.filesystem.getSaveDirectory() .. "/"
  local name = data.encode("string", "hex", data.hash("md5", bytes)) .. "-" .. file
  if love.filesystem.read(name) ~= bytes then
    local unfinished = ("%s.%p.%d"):format(name, {}, os.clock() * 1e6)
    -- Making each folder of its path fails if the other game has just made it.
    local isWritten, reason
    for _ in saved:gmatch("/") do
      if not isWritten then isWritten, reason = love.filesystem.write(unfinished, bytes) end
    end
    assert(isWritten, reason)
    rename(saved .. unfinished, saved .. name)
    love.filesystem.remove(unfinished)
  end
  return open(saved .. name)
end

return function(folder, read)
  local name = require("love.system").getOS()
  local system = (SYSTEMS[name] or name:lower()) .. "-" .. (PROCESSORS[ffi.arch] or ffi.arch)
  local file = FILES[ffi.os] or "libshotglass.so"
  local path = folder .. "bin/" .. system .. "/" .. file
  local root = love.filesystem.getRealDirectory(path)
  local isOpen, library = pcall(open, root and root .. "/" .. path or path)
  if isOpen then return library end
  local bytes = read(path)
  if bytes then
    isOpen, library = pcall(openCopy, bytes, file)
    return isOpen and library, ("%s cannot be loaded (%s); export the presets again, with --force")
      :format(path, library)
  end
  -- A system that loads no libraries has it linked into LÖVE.
  return pcall(function() return ffi.C.sg_interface end) and ffi.C,
    path .. " is missing; export again from a Shotglass that has the library for " .. system .. ", and ship bin/ whole"
end
