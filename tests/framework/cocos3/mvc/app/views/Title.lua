local Title = class("Title", cc.load("mvc").ViewBase)

function Title:onCreate()
    ccui.Button:create("button.png"):move(display.center):addTo(self):onTouch(function(event)
        if event.name == "ended" then
            self:getApp():enterScene("Game", "fade", 0.1)
        end
    end)
end

function Title:onEnter()
    print("enter", self:getName())
end

return Title
