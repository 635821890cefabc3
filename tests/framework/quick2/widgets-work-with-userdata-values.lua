-- run: --dialect quick2 --frames 30 --tap 500,500@2 --drag 50,50,50,90@5
local scene = display.newScene()

cc
    .ui
    .UIPushButton
    .new("button.png", { scale9 = true })
    :setButtonLabel(cc.ui.UILabel.new({ text = "Go" })) -- shows: Go
    :onButtonClicked(function()
        print("clicked") -- prints: clicked
    end)
    :pos(500, 500)
    :addTo(scene)

local content = display.newNode():size(CCSize(100, 300)):pos(0, -200)
cc.ui.UIScrollView
    .new({ viewRect = cc.rect(0, 0, 100, 100), direction = cc.ui.UIScrollView.DIRECTION_VERTICAL })
    :addScrollNode(content)
    :onScroll(function(event)
        if event.name == "ended" then
            print(content:getPositionY() > -200) -- prints: true
        end
    end)
    :addTo(scene)
return scene
