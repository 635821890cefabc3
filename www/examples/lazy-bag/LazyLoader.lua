local scheduler = require("framework.scheduler")

-- Announces the numbers from 1 to `count`, a few in each frame.
local LazyLoader = class("LazyLoader")

LazyLoader.ITEM = "ITEM"
LazyLoader.FRAME = "FRAME"
LazyLoader.DONE = "DONE"

function LazyLoader:ctor(count, perFrame, stopsEarly)
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
    self.count, self.perFrame, self.stopsEarly = count, perFrame, stopsEarly
    self.index = 1
end

function LazyLoader:start()
    self.timer = scheduler.scheduleUpdateGlobal(handler(self, self.update))
end

-- The timer belongs to no node, so nothing stops it unless we do.
function LazyLoader:stop()
    scheduler.unscheduleGlobal(self.timer)
end

function LazyLoader:isFinished()
    if self.stopsEarly then
        -- The slip: when index equals count, that item has not been loaded yet.
        return self.index >= self.count
    end
    return self.index > self.count
end

function LazyLoader:update()
    local started, last = os.clock(), self.index + self.perFrame - 1
    while self.index <= last and not self:isFinished() do
        self:dispatchEvent({ name = LazyLoader.ITEM, index = self.index })
        self.index = self.index + 1
    end
    self:dispatchEvent({ name = LazyLoader.FRAME, seconds = os.clock() - started })

    if self:isFinished() then
        self:stop()
        self:dispatchEvent({ name = LazyLoader.DONE })
    end
end

return LazyLoader
