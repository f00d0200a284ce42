-- The Shotglass gallery. Each export replaces this file, until you remove this line.
function love.conf(settings)
  settings.window.title = "Shotglass"
  settings.window.width, settings.window.height = 1220, 800
  settings.window.minwidth, settings.window.minheight = 640, 400
  settings.window.resizable = true
  settings.modules.audio, settings.modules.sound = false, false
end
