-- run: --dialect cocos3
ccui.RichText:create():openUrl("help") -- warns: ccui.RichText:openUrl has no effect here
