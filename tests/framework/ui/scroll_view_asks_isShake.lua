-- run: --frames 30 --drag 50,20,50,90@2
local Stiff = class("Stiff", cc.ui.UIScrollView)

function Stiff:isShake()
    return true
end

local view = Stiff.new({ viewRect = cc.rect(0, 0, 100, 100) })
view:addScrollNode(display.newNode():size(100, 400)):onScroll(function(event)
    print(event.name)
end)
-- prints: began
-- prints: clicked

assert(not pcall(view.calcLayoutPadding, view)) -- missing: cc.ui.UIScrollView.calcLayoutPadding
display.replaceScene(display.newScene():add(view))
