-- One UTF-8 character: a leading byte, and the bytes that continue it.
local CHARACTER = "[^\128-\191][\128-\191]*"

local TypingLabel = class("TypingLabel", function(options)
    return display.newTTFLabel({ text = "", size = options.size })
end)

TypingLabel.FINISHED = "FINISHED"

function TypingLabel:ctor(options)
    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
    self.fullText, self.interval = options.text, options.interval
    self:start()
end

function TypingLabel:start()
    -- Cutting by bytes, with string.sub, would split a Chinese character in three.
    local nextCharacter = self.fullText:gmatch(CHARACTER)
    self:setString("")
    self.timer = self:schedule(function()
        local character = nextCharacter()
        if character then
            self:setString(self:getString() .. character)
        else
            self:finish()
        end
    end, self.interval)
end

function TypingLabel:isTyping()
    return self.timer ~= nil
end

function TypingLabel:finish()
    self:stopAction(self.timer)
    self.timer = nil
    self:setString(self.fullText)
    self:dispatchEvent({ name = TypingLabel.FINISHED })
end

return TypingLabel
