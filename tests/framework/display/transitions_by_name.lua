-- warns: needs a mesh
for name, kind in pairs({ fade = "Fade", SLIDEINL = "SlideInL", CCTransitionFlipX = "FlipX" }) do
    local wrapped = display.wrapSceneWithTransition(display.newScene(), name)
    assert(tolua.type(wrapped) == "cc.Transition" .. kind, name)
end

assert(table.nums(display.SCENE_TRANSITIONS) == 27)
for name in pairs(display.SCENE_TRANSITIONS) do
    assert(
        tolua.iskindof(
            display.wrapSceneWithTransition(display.newScene(), name),
            "cc.TransitionScene"
        )
    )
end

local first = display.newScene()
display.replaceScene(first, "fade", 9)
first:performWithDelay(function()
    print(display.getRunningScene() == first) -- prints: true
end, 0)
