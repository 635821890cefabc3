local CountdownLabel = class("CountdownLabel", function(options)
    return display.newTTFLabel({ text = "", size = options.size })
end)

CountdownLabel.FINISHED = "FINISHED"

function CountdownLabel:ctor(options)
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
    self:setSeconds(options.seconds)
    self.timer = self:schedule(handler(self, self.tick), 1)
end

function CountdownLabel:setSeconds(seconds)
    self.seconds = seconds
    self:setString(string.format("%02d:%02d", seconds / 60, seconds % 60))
end

function CountdownLabel:tick()
    self:setSeconds(self.seconds - 1)
    if self.seconds == 0 then
        self:stopAction(self.timer)
        self:dispatchEvent({ name = CountdownLabel.FINISHED })
    end
end

return CountdownLabel
