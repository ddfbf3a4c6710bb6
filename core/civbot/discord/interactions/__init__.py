"""Commands, buttons, menus and forms: from their arrival to the answer."""
