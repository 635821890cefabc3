-- run: --dialect cocos3 --frames 40
-- with: tests/fixtures/studio
-- heavy
-- Confirmed on cocos2d-x 3.17.2.
local bytes, show = require("bytes"), require("show")

local reader = ccs.GUIReader:getInstance()
local form = reader:widgetFromJsonFile(bytes.save("Form.json", json.encode(require("form"))))
local function find(name)
    return ccui.Helper:seekWidgetByName(form, name)
end

-- A root with no size takes the size that it was designed for.
show(form, form:getContentSize(), form:getBackGroundColor(), form:getBackGroundColorOpacity())
-- prints: ccui.Layout (480,320) (10,200,255) 100
show(reader:getVersionInteger("1.6.0.0"), reader:getFilePath()) -- prints: 1600 ""

local ok, caption = find("ok"), find("caption")
show(ok, ok:getTag(), ok:getContentSize(), ok:getTitleText(), ok:getTitleFontSize())
-- prints: ccui.Button 5 (80,40) Go 14
-- The editor measures from the parent's anchor.
show(caption, caption:getString(), caption:getColor(), caption:getPosition())
-- prints: ccui.Text OK (9,255,255) 43 24

local agree, logo, who = find("agree"), find("logo"), find("who")
show(
    agree,
    agree:isVisible(),
    agree:getLocalZOrder(),
    agree:getLayoutParameter():getMargin().bottom
)
-- prints: ccui.CheckBox false 2 6
show(logo, logo:getScaleX(), logo:getRotation(), logo:isFlippedX())
-- prints: ccui.ImageView 2 30 true
show(who, who:getString(), who:getPlaceHolder(), who:getMaxLength())
-- prints: ccui.TextField me name 10
show(find("bar"):getPercent(), find("bar"):getContentSize(), find("volume"):getPercent())
-- prints: 40 (70,7) 30
show(
    find("scroll"):getInnerContainerSize(),
    find("scroll"):getDirection(),
    find("scroll"):getBackGroundColor()
)
-- prints: (200,300) 1 (255,150,100)
show(find("list"):getItems(), find("list"):getDirection(), find("pages"):getItems())
-- prints: #1 2 #1

local manager = ccs.ActionManagerEx:getInstance()
local slide = manager:getActionByName("any/folder/Form.json", "slide")
show(
    slide,
    slide:getTotalTime(),
    slide:getUnitTime(),
    slide:getLoop(),
    manager:getActionByName("Form.json", "x")
)
-- prints: ccs.ActionObject 0.2 0.1 false nil
slide:updateToFrameByTime(0.1)
show(slide:getCurrentTime(), logo:getPositionX(), logo:getOpacity()) -- prints: 0.1 35 50

local laps = 0
local function onEnd()
    laps = laps + 1
    show("lap", laps, logo:getPositionX(), logo:getOpacity())
end
manager:playActionByName("Form.json", "slide", cc.CallFunc:create(onEnd))
slide:setLoop(true)
show(logo:getPositionX(), slide:isPlaying()) -- prints: 10 false
cc.Director:getInstance():runWithScene(cc.Scene:create():addChild(form))
-- prints: lap 1 110 200
-- prints: lap 2 110 200
-- prints: lap 3 110 200
