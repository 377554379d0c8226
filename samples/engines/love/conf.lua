function love.conf(settings)
  local headless = arg[#arg] == "--headless"
  settings.window.title = "Tap"
  settings.modules.window = not headless
  settings.modules.graphics = not headless
  settings.modules.keyboard = not headless
  settings.modules.mouse = false
  settings.modules.joystick = false
  settings.modules.audio = false
end
