---@class cc.Scene
local Scene = cc.Scene

---Makes the scene drop its marked images from the caches when it exits.
function Scene:setAutoCleanupEnabled()
    self:addNodeEventListener(cc.NODE_EVENT, function(event)
        if event.name == "exit" then
            for image in pairs(self.autoCleanupImages_ or {}) do
                display.removeSpriteFrameByImageName(image)
            end
            self.autoCleanupImages_ = nil
        end
    end)
end

---@param image string
---@return self
function Scene:markAutoCleanupImage(image)
    self.autoCleanupImages_ = self.autoCleanupImages_ or {}
    self.autoCleanupImages_[image] = true
    return self
end
