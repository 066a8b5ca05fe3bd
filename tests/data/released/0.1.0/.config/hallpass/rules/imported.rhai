//! imported: permission rules from `hallpass policy import`. Edit it as you like.
if part.matches("zap drop *") { deny("zap-drop", "The user does not permit this command. Find another way, or ask them to run it."); }
if part.effects_of("read").some(|effect| effect.relative.among("private/* private/*/*")) { deny("The user's rule Read(./private/**) covers this. Find another way, or ask them."); }
if part.matches("zap list *") { allow(); }
