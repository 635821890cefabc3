local Radar = require("Radar")
local MonsterProxy = require("MonsterProxy")
local actors = require("actors")

local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)

local manager = actors.GameManager.new(scene)
manager:RegisterActorType("Monster", MonsterProxy)

local function addMonster(x, listens)
    local proxy = manager:CreateActor("Monster")
    proxy:GetProperty("Listens").set(listens)
    proxy:GetDrawable():pos(x, 300)
    manager:AddActor(proxy)
end

local function fire()
    manager:SendMessage({ type = "FIRE" })
end

-- These actors are in the world already, so a new component enters it at once.
local function addRadars()
    for _, proxy in ipairs(manager:GetAllActors()) do
        if not proxy:GetDrawable():GetComponent("Radar") then
            proxy:GetDrawable():AddComponent(Radar.new())
            print("its component's property:", proxy:GetProperty("Range").get())
        end
    end
end

local function deleteOne()
    local proxy = manager:GetAllActors()[1]
    if proxy then
        manager:DeleteActor(proxy)
    end
end

local function addButton(text, x, onClick)
    local images = { normal = "button.png", pressed = "button-pressed.png" }
    local button = cc.ui.UIPushButton.new(images, { scale9 = true }):setButtonSize(280, 68)
    button:setButtonLabel(cc.ui.UILabel.new({ text = text, size = 28 }))
    button:onButtonClicked(onClick):pos(x, 65):addTo(scene)
end

addMonster(180, true)
addMonster(480, false)
addMonster(780, true)
addButton("Send FIRE", 180, fire)
addButton("Add radars", 480, addRadars)
addButton("Delete an actor", 780, deleteOne)

return scene
