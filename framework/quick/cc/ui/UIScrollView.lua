-- A window onto a larger node. The view clips, and dragging moves the content behind it.
--
--     UIScrollView       clips to `viewRect`
--         background     z -100
--         touchNode_     z -99: as large as the view, and takes the drags
--         scrollNode     the content; touches pass through it
--
-- The node that takes the drags lies behind the content. So a button in the content keeps a drag
-- from starting on it, unless it is given `setTouchSwallowEnabled(false)`.

local background = require("framework.cc.ui.scroll.background")
local bars = require("framework.cc.ui.scroll.bars")
local control = require("framework.cc.ui.control")
local grid = require("framework.cc.ui.scroll.grid")

---@class ScrollOptions
---@field viewRect cc.Rect?
---@field direction integer?
---@field bgColor cc.Color?
---@field bgStartColor cc.Color? with `bgEndColor` and `bgVector`, a gradient
---@field bgEndColor cc.Color?
---@field bgVector cc.Point?
---@field bg ImageSource?
---@field bgScale9 boolean?
---@field capInsets cc.Rect?
---@field scrollbarImgH ImageSource?
---@field scrollbarImgV ImageSource?

---@class UIScrollView : Class, cc.Node
---@field scrollNode cc.Node
---@field viewRect_ cc.Rect
---@field speed cc.Point how far the finger last moved
local UIScrollView = class("UIScrollView", function()
    return display.newClippingRegionNode()
end)

UIScrollView.DIRECTION_BOTH = 0
UIScrollView.DIRECTION_VERTICAL = 1
UIScrollView.DIRECTION_HORIZONTAL = 2

UIScrollView.BG_ZORDER = -100
UIScrollView.TOUCH_ZORDER = -99

local DRAG_THRESHOLD = 5
local FLICK_SPEED, GLIDE_FACTOR = 10, 6
local SETTLE_SECONDS = 0.3

---@param options ScrollOptions?
function UIScrollView:ctor(options)
    self.direction, self.bBounce, self.nShakeVal = UIScrollView.DIRECTION_BOTH, true, DRAG_THRESHOLD
    self.speed, self.scaleToWorldSpace_ = { x = 0, y = 0 }, { x = 1, y = 1 }
    self:setLayoutPadding(0, 0, 0, 0)
    self.args_ = { options }
    if not options then
        return
    end

    if options.viewRect then
        self:setViewRect(options.viewRect)
    end
    self:setDirection(options.direction or self.direction):setTouchType(true)
    bars.add(self, options)
    background.add(self, options, UIScrollView.BG_ZORDER)

    self:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function(seconds)
        self:update_(seconds)
    end)
    self:scheduleUpdate()
end

-- Settings

---@param rect cc.Rect in the view's own space
---@return self
function UIScrollView:setViewRect(rect)
    if tolua.type(rect) == "CCRect" then
        ---@cast rect table
        rect.x, rect.y = rect.origin.x, rect.origin.y
        rect.width, rect.height = rect.size.width, rect.size.height
    end
    self.viewRect_ = rect
    self:setClippingRegion(rect)
    return self
end

---@return cc.Rect
function UIScrollView:getViewRect()
    return self.viewRect_
end

---@return cc.Rect
function UIScrollView:getViewRectInWorldSpace()
    return control.toWorld(self, self.viewRect_)
end

---@param direction integer? such as `UIScrollView.DIRECTION_VERTICAL`
---@return self
function UIScrollView:setDirection(direction)
    self.direction = direction
    return self
end

---@return integer?
function UIScrollView:getDirection()
    return self.direction
end

---@param bounces boolean whether the content can be dragged past its edge, and springs back
---@return self
function UIScrollView:setBounceable(bounces)
    self.bBounce = bounces
    return self
end

---@param onlyOnContent boolean false lets a drag start on an empty part of the view
---@return self
function UIScrollView:setTouchType(onlyOnContent)
    self.touchOnContent = onlyOnContent
    return self
end

---Recorded, as in quick, though nothing is placed by it.
---@param top number
---@param right number
---@param bottom number
---@param left number
---@return self
function UIScrollView:setLayoutPadding(top, right, bottom, left)
    self.layoutPadding = { top = top, right = right, bottom = bottom, left = left }
    return self
end

---This reaches the content, and not the node that takes the drags, so it does not stop scrolling.
---@param enabled boolean
---@return self
function UIScrollView:setTouchEnabled(enabled)
    if self.scrollNode then
        self.scrollNode:setTouchEnabled(enabled)
    end
    return self
end

---There is one listener; a second replaces it. Its event's `name` is "began", "moved", "ended",
---"clicked" or, after springing back and at no other time, "scrollEnd".
---@param listener fun(event: { name: string, scrollView: UIScrollView, x: number?, y: number? })
---@return self
function UIScrollView:onScroll(listener)
    self.scrollListener_ = listener
    return self
end

-- The content

---@param content cc.Node
---@return self
function UIScrollView:addScrollNode(content)
    self:addChild(content)
    self.scrollNode = content
    if not self.viewRect_ then
        self:setViewRect(self:getScrollNodeRect())
    end

    content:setTouchSwallowEnabled(false)
    content:setTouchEnabled(true)
    content:addNodeEventListener(cc.NODE_TOUCH_CAPTURE_EVENT, function(touch)
        return self:onTouchCapture_(touch)
    end)
    return self:addTouchNode()
end

---Makes the node that takes the drags, or fits it to a changed view.
---@return self
function UIScrollView:addTouchNode()
    if not self.touchNode_ then
        self.touchNode_ = display.newNode():addTo(self, UIScrollView.TOUCH_ZORDER)
        self.touchNode_:setTouchEnabled(true)
        self.touchNode_:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(touch)
            return self:onTouch_(touch)
        end)
    end
    local view = self.viewRect_
    self.touchNode_:size(view.width, view.height):pos(view.x, view.y)
    return self
end

---Makes the content: a grid of these nodes.
---@param nodes cc.Node[]
---@param options GridOptions?
function UIScrollView:fill(nodes, options)
    if #nodes > 0 then
        local view = self.viewRect_
        local content =
            grid.build(nodes, view, self.direction == UIScrollView.DIRECTION_VERTICAL, options)
        self:addScrollNode(content:pos(view.x, view.y))
    end
end

---@return cc.Node
function UIScrollView:getScrollNode()
    return self.scrollNode
end

---@return cc.Box box around the content, in world space
function UIScrollView:getScrollNodeRect()
    return self.scrollNode:getCascadeBoundingBox()
end

---@param node cc.Node
---@return boolean? visible whether any of it lies in the view
function UIScrollView:isItemInViewRect(node)
    if tolua.isnull(node) then
        print("UIScrollView - isItemInViewRect item is not right")
        return nil
    end
    return cc.rectIntersectsRect(self:getViewRectInWorldSpace(), node:getCascadeBoundingBox())
end

-- Scrolling

---Puts the content's origin at a point, at once. Takes a point or two numbers.
---@param x number|cc.Point
---@param y number?
function UIScrollView:scrollTo(x, y)
    self.position_ = type(x) == "number" and cc.p(x, y) or cc.p(x.x or 0, x.y or 0)
    self.scrollNode:setPosition(self.position_)
end

---Moves the content on from where the last touch or `scrollTo` left it.
---@param x number
---@param y number
function UIScrollView:scrollBy(x, y)
    self:scrollTo(self:moveXY(self.position_.x, self.position_.y, x, y))
end

---Brings the top of a vertical view's content to the top of the view.
function UIScrollView:resetPosition()
    if self.direction == UIScrollView.DIRECTION_VERTICAL then
        local gap = cc.rectGetMaxY(self.viewRect_) - cc.rectGetMaxY(self:getScrollNodeRect())
        self.scrollNode:setPositionY(self.scrollNode:getPositionY() + gap)
    end
end

---On one axis, how far the content could move each way before one of its edges came into view.
---@param content cc.Rect
---@param view cc.Rect
---@param axis "x"|"y"
---@return number forwards to the right, or up; negative if that edge shows already
---@return number backwards
local function slack(content, view, axis)
    local side = axis == "x" and "width" or "height"
    local forwards = view[axis] - content[axis]
    return forwards, content[side] - view[side] - forwards
end

---Where a move from (x, y) ends. Without bouncing, it stops at the content's edges.
---@param x number
---@param y number
---@param stepX number
---@param stepY number
---@return number x
---@return number y
function UIScrollView:moveXY(x, y, stepX, stepY)
    local step = { x = stepX, y = stepY }
    if not self.bBounce then
        local content, view = self:getScrollNodeRect(), self:getViewRectInWorldSpace()
        for axis, scale in pairs(self.scaleToWorldSpace_) do
            local forwards, backwards = slack(content, view, axis)
            step[axis] = cc.clampf(
                step[axis],
                math.max(forwards, 0) / scale,
                -math.max(backwards, 0) / scale
            )
        end
    end
    return x + step.x, y + step.y
end

---@param view UIScrollView
---@return cc.Rect box around the content, in the view's space
local function contentInView(view)
    local box, scale = view:getScrollNodeRect(), view.scaleToWorldSpace_
    local corner = view:convertToNodeSpace(cc.p(box.x, box.y))
    return cc.rect(corner.x, corner.y, box.width / scale.x, box.height / scale.y)
end

---@param view UIScrollView
---@param axis "x"|"y"
---@return boolean
local function scrollsAlong(view, axis)
    return view.direction
        ~= (axis == "x" and UIScrollView.DIRECTION_VERTICAL or UIScrollView.DIRECTION_HORIZONTAL)
end

---Whether the content has been dragged so far that there is a gap beside it. As in quick, its
---size in the world is compared with the view's own, so a shrunken view finds a gap too soon.
---@return boolean
function UIScrollView:isSideShow()
    local content, box = contentInView(self), self:getScrollNodeRect()
    content.width, content.height = box.width, box.height
    local function hasGap(axis)
        return scrollsAlong(self, axis) and math.min(slack(content, self.viewRect_, axis)) < 0
    end
    return hasGap("x") or hasGap("y")
end

---Springs back to close any gap. Content smaller than the view goes to the top left.
function UIScrollView:elasticScroll()
    local content = contentInView(self)
    local right, left = slack(content, self.viewRect_, "x")
    local up, down = slack(content, self.viewRect_, "y")
    local x, y = math.min(right, math.max(-left, 0)), math.max(-down, math.min(up, 0))

    if x ~= 0 or y ~= 0 then
        transition.moveBy(self.scrollNode, {
            x = x,
            y = y,
            time = SETTLE_SECONDS,
            easing = "backOut",
            onComplete = function()
                self:callListener_({ name = "scrollEnd" })
            end,
        })
    end
end

---Glides on after a flick.
function UIScrollView:twiningScroll()
    local speed = self.speed
    if math.max(math.abs(speed.x), math.abs(speed.y)) >= FLICK_SPEED and not self:isSideShow() then
        local x, y = self:moveXY(0, 0, speed.x * GLIDE_FACTOR, speed.y * GLIDE_FACTOR)
        transition.moveBy(self.scrollNode, {
            x = x,
            y = y,
            time = SETTLE_SECONDS,
            easing = "sineOut",
            onComplete = function()
                self:elasticScroll()
            end,
        })
    end
end

---What follows when the finger lifts.
function UIScrollView:scrollAuto()
    self:twiningScroll()
    self:elasticScroll()
end

---@param _ number seconds since the last frame
function UIScrollView:update_(_)
    self:drawScrollBar()
end

UIScrollView.enableScrollBar = bars.prepare
UIScrollView.drawScrollBar = bars.follow
UIScrollView.disableScrollBar = bars.fade

-- Touches

---@param touch TouchEvent
---@return boolean
function UIScrollView:isTouchInViewRect(touch)
    return cc.rectContainsPoint(self:getViewRectInWorldSpace(), cc.p(touch.x, touch.y))
end

---@param touch TouchEvent
---@return boolean
function UIScrollView:isTouchInScrollNode(touch)
    return cc.rectContainsPoint(self:getScrollNodeRect(), cc.p(touch.x, touch.y))
end

---Whether the finger is still too near where it landed for this to be a drag.
---@param touch TouchEvent
---@return boolean
function UIScrollView:isShake(touch)
    local strayed = math.max(math.abs(touch.x - self.prevX_), math.abs(touch.y - self.prevY_))
    return strayed < self.nShakeVal
end

---Clipping hides content but does not stop its touches. This does.
---@param touch TouchEvent
---@return boolean allowed
function UIScrollView:onTouchCapture_(touch)
    return touch.name ~= "cancelled" and self:isTouchInViewRect(touch)
end

---@param node cc.Node?
---@return cc.Point scale of the node and all its ancestors together
local function worldScale(node)
    local scale = { x = 1, y = 1 }
    while node do
        scale.x, scale.y = scale.x * node:getScaleX(), scale.y * node:getScaleY()
        node = node:getParent()
    end
    return scale
end

---@param view UIScrollView
---@param touch TouchEvent
local function grab(view, touch)
    view.prevX_, view.prevY_, view.bDrag_ = touch.x, touch.y, false
    view.position_ = cc.p(view.scrollNode:getPosition())
    view.scaleToWorldSpace_ = worldScale(view)
    transition.stopTarget(view.scrollNode)
    view:enableScrollBar()
    view:callListener_({ name = "began", x = touch.x, y = touch.y })
end

---@param view UIScrollView
---@param touch TouchEvent
local function drag(view, touch)
    if not view:isShake(touch) then
        view.bDrag_ = true
        view.speed.x = scrollsAlong(view, "x") and touch.x - touch.prevX or 0
        view.speed.y = scrollsAlong(view, "y") and touch.y - touch.prevY or 0
        view:scrollBy(view.speed.x, view.speed.y)
        view:callListener_({ name = "moved", x = touch.x, y = touch.y })
    end
end

---@param view UIScrollView
---@param touch TouchEvent
local function letGo(view, touch)
    local dragged = view.bDrag_
    if dragged then
        view.bDrag_ = false
        view:scrollAuto()
        view:disableScrollBar()
    end
    view:callListener_({ name = dragged and "ended" or "clicked", x = touch.x, y = touch.y })
end

---@param touch TouchEvent
---@return boolean wanted
function UIScrollView:onTouch_(touch)
    if touch.name == "began" then
        local offContent = self.touchOnContent and not self:isTouchInScrollNode(touch)
        if offContent or not self:isTouchInViewRect(touch) then
            return false
        end
        grab(self, touch)
    elseif touch.name == "moved" then
        drag(self, touch)
    elseif touch.name == "ended" then
        letGo(self, touch)
    end
    return true
end

---@param event table
function UIScrollView:callListener_(event)
    if self.scrollListener_ then
        event.scrollView = self
        self.scrollListener_(event)
    end
end

-- Cloning

---@return UIScrollView
function UIScrollView:createCloneInstance_()
    return UIScrollView.new(unpack(self.args_))
end

---@param original UIScrollView
function UIScrollView:copySpecialProperties_(original)
    self.layoutPadding = clone(original.layoutPadding)
    self:setViewRect(original.viewRect_)
        :setDirection(original.direction)
        :setBounceable(original.bBounce)
        :setTouchType(original.touchOnContent)
end

---@param original UIScrollView
function UIScrollView:copyClonedWidgetChildren_(original)
    self:addScrollNode(original.scrollNode:clone())
end

return require("moonlens.unsupported")(UIScrollView, "cc.ui.UIScrollView", {
    "addBgColorIf",
    "addBgGradientColorIf",
    "addBgIf",
    "addScrollBarIf",
    "calcLayoutPadding",
    "changeViewRectToNodeSpaceIf",
    "setActualRect",
})
