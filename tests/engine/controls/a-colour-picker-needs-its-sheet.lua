-- run: --dialect cocos3 --frames 1
-- warns: CCControlColourPickerSpriteSheet.plist
-- warns: CCControlColourPickerSpriteSheet.png
cc.ControlColourPicker:create() -- error: a colour picker needs the frames of
