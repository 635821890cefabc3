return display.newTTFLabel({ text = "alone" }):center() -- shows: alone
