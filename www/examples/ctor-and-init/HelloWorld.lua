-- The C++ template's manner, written in Lua: a static create, and an init that may fail.
local HelloWorld = class("HelloWorld", function()
    return cc.Layer:create()
end)

function HelloWorld.create()
    print("3. create makes a layer")
    local layer = HelloWorld.new()
    return layer:init() and layer or nil
end

function HelloWorld:init()
    print("4. init fills it")
    self:addChild(display.newScale9Sprite("panel.png", 710, 320, cc.size(400, 460)))

    local title = cc.Label:createWithSystemFont("HelloWorld.create()", "Arial", 36)
    title:setPosition(710, 490)
    self:addChild(title)

    self.moon = cc.Sprite:create("moon.png")
    self.moon:setPosition(710, 350)
    self:addChild(self.moon)

    local spin = cc.MenuItemFont:create("Spin the moon")
    spin:registerScriptTapHandler(handler(self, self.spin))
    local close = cc.MenuItemFont:create("Remove this layer")
    close:registerScriptTapHandler(handler(self, self.close))

    local menu = cc.Menu:create(spin, close)
    menu:alignItemsVerticallyWithPadding(20)
    menu:setPosition(710, 190)
    self:addChild(menu)
    return true
end

function HelloWorld:spin()
    self.moon:runAction(cc.RotateBy:create(0.6, 360))
end

function HelloWorld:close()
    -- The scene is the layer's last owner, so this frees it and all its children.
    self:removeFromParent()
    print("removed")
end

return HelloWorld
