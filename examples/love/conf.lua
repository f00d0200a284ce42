function love.conf(settings)
  settings.window.title = "Raid"
  settings.window.width, settings.window.height = 480, 640
  settings.modules.audio, settings.modules.sound = false, false
end
