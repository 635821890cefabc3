local options = { text = "before" }
local label = cc.ui.UILabel.new(options)
label:setString("after")
print(label:clone():getString()) -- prints: before
options.text = "edited"
print(label:clone():getString()) -- prints: edited

local image = cc.ui.UIImage.new("hero.png"):setLayoutSize(48, 48)
image:setSpriteFrame(display.newSprite("moon.png"):getSpriteFrame())
print(image:clone():getTextureRect().width, image:clone():getScaleX()) -- prints: 96 0.375

local button = cc.ui.UIPushButton.new("button.png", { scale9 = true })
button:setButtonSize(300, 50):setButtonLabel(label):setButtonEnabled(false):onButtonClicked(print)
local twin = button:clone()
print(twin:getButtonLabel():getString(), twin:isButtonEnabled()) -- prints: edited false
print(twin:getCascadeBoundingBox().width, twin:hasEventListener("CLICKED_EVENT")) -- prints: 300 false
