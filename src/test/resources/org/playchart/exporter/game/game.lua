local Arcade = require("arcade")
local State = Arcade.State

local function label(state) return state and Arcade.STATE_LABELS[state] or "-" end

local function attempt(call)
  local passed, message = pcall(call)
  if not passed then print("error " .. message) end
end

local Screen = {}
Screen.__index = Screen
function Screen:enter(previous) print(self.name .. " enter " .. label(previous)) end
function Screen:exit(next) print(self.name .. " exit " .. label(next)) end
function Screen:update(seconds) print(self.name .. " update " .. math.floor(seconds * 1000)) end
function Screen:render() print(self.name .. " render") end
local function screen(name) return setmetatable({ name = name }, Screen) end

local chart
chart = Arcade.new({
  play_sound = function(name)
    print("sound " .. name)
    print("queued " .. tostring(chart:send_pause()))
  end,
})
chart:set_listener({
  changed = function(state, previous) print("changed " .. label(state) .. " " .. label(previous)) end,
  recorded = function(line) print("| " .. line) end,
})
chart:attach(State.PLAYING, screen("Playing"))
chart:attach(State.PAUSED, screen("Paused"))
chart:record()
attempt(function() chart:send_start() end)
chart:set_locked(true)
chart:start(42)
print("can " .. tostring(chart:can_start()))
chart:set_locked(false)
chart:send_start()
chart:update(0.25)
chart:send_score(5.5)
chart:attach(State.RUN, screen("Run"))
chart:update(0.5005)
chart:render()
attempt(function() chart:send_pause() end)
print("score " .. chart:get_score() .. " luck " .. chart:get_luck())

local saved = chart:save()
local later = Arcade.new({ play_sound = function() end })
later:attach(State.PAUSED, screen("Paused"))
print("misfit " .. later:misfit(nil))
attempt(function() later:restore({}) end)
later:restore(saved)
later:send(Arcade.Event.START)
print("says " .. later:says()[1])
later:update(0.999)
print("finished " .. tostring(later:is_finished()) .. " " .. later:millis())
later:update(0.0005)
print("finished " .. tostring(later:is_finished()) .. " " .. later:millis())
