---@meta
-- The globals that the engine gives quick2's framework.

---@type any
CCArray = nil
---@type any
CCCircleShape = nil
---@type any
CCClippingNode = nil
---@type any
CCClippingRegionNode = nil
---@type any
CCDBManager = nil
---@type any
CCDictionary = nil
---@type any
CCDrawNode = nil
---@type any
CCInteger = nil
---@type any
CCLabelBMFont = nil
---@type any
CCLabelTTF = nil
---@type any
CCLayer = nil
---@type any
CCLayerColor = nil
---@type any
CCLayerMultiplex = nil
---@type any
CCMenu = nil
---@type any
CCMenuItemLabel = nil
---@type any
CCMenuItemSprite = nil
---@type any
CCNode = nil
---@type any
CCPoint = nil
---@type any
CCPointArray = nil
---@type any
CCPolygonShape = nil
---@type any
CCRect = nil
---@type any
CCRectShape = nil
---@type any
CCScale9Sprite = nil
---@type any
CCScrollView = nil
---@type any
CCSize = nil
---@type any
CCTextureCache = nil
---@type any
CCTime = nil
---@type any
ccBezierConfig = nil
---@type any
ccBlendFunc = nil
---@type any
ccColor3B = nil
---@type any
ccColor4B = nil
---@type any
ccColor4F = nil
---@type any
ccTexParams = nil
---@type any
cc_timeval = nil
---@type any
kCCLabelAutomaticWidth = nil
---@type any
kCCTextAlignmentCenter = nil
---@type any
kCCTextAlignmentLeft = nil
---@type any
kCCTextAlignmentRight = nil
---@type any
kCCVerticalTextAlignmentBottom = nil
---@type any
kCCVerticalTextAlignmentCenter = nil
---@type any
kCCVerticalTextAlignmentTop = nil
---@type any
ccpForAngle = nil
---@type any
ccpMult = nil
