-- run: --dialect cocos3
-- with: tests/fixtures/art
-- Confirmed on cocos2d-x 3.17.2.
local sprite = cc.Sprite:create("flag.png")
print(sprite:getResourceName(), sprite:getResourceType()) -- prints: flag.png 0
print(sprite:getTexture():getPath() == cc.FileUtils:getInstance():fullPathForFilename("flag.png"))
-- prints: true
print(ccui.Scale9Sprite:create("panel.png"):getResourceName()) -- prints: panel.png

local frame = cc.SpriteFrame:create("flag.png", cc.rect(0, 0, 10, 10))
print(frame:hasAnchorPoint(), frame:setAnchorPoint(cc.p(0, 1)):hasAnchorPoint()) -- prints: false true
cc.SpriteFrameCache:getInstance():addSpriteFrame(frame, "corner")
sprite:initWithSpriteFrameName("corner")
print(sprite:getResourceName(), sprite:getResourceType()) -- prints: corner 1
print(frame:getAnchorPoint().y, sprite:setSpriteFrame(frame):getAnchorPoint().y) -- prints: 1 1

local label = cc.Label:createWithBMFont("letters.fnt", "A"):enableBold()
print(label:getShadowColor().a, math.floor(label:getShadowOffset().width * 10 + 0.5)) -- prints: 1 9
print(label:isClipMarginEnabled(), label:setClipMarginEnabled(true):isClipMarginEnabled())
-- prints: false true
label:requestSystemFontRefresh():getContentSize()
print(label:getLabelType()) -- prints: 3

local drawing = cc.DrawNode:create()
print(drawing:isIsolated(), drawing:setIsolated(true):clear():isIsolated()) -- prints: false true
