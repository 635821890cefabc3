local MainScene = class("MainScene", display.newScene)
function MainScene:ctor()
    print("built") -- prints: built
end

display.replaceScene(MainScene.new())
return MainScene
