local Alarm = class("Alarm", function()
    return display.newScene()
end)

function Alarm:ctor(name)
    self.owner = name
    self:later(self.ring)
end

function Alarm:later(callback)
    self:performWithDelay(function()
        callback({ owner = "the event", times = 3 })
    end, 0.2)
end

function Alarm:ring(event)
    print(self.owner, event and event.times)
end

return Alarm.new("Luna")
