-- The chart holds the rules. The game gives it keys and time, and draws what it says.
local Tap = require("tap")

-- With no window, the game taps by itself and stops at the result.
local headless = not love.graphics
local glow = 0
local chart = Tap.new({ flash = function() glow = 0.5 end })

function love.load()
  if headless then chart:set_length(0.5) end
  chart:set_listener({
    changed = function(state)
      print(Tap.STATE_LABELS[state] .. ": " .. chart:says()[1])
      if headless and state == Tap.State.RESULT then love.event.quit() end
    end,
  })
  chart:start()
end

function love.keypressed(key)
  if key == "space" then chart:send_tap() end
end

function love.update(seconds)
  chart:update(seconds)
  if headless and chart:get_score() < 3 then chart:send_tap() end
  glow = math.max(0, glow - 2 * seconds)
end

function love.draw()
  love.graphics.clear(0.1, 0.1 + glow, 0.2)
  love.graphics.print(chart:says()[1], 40, 280)
end
