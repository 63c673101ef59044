// Brings back the unsaved edits that a crash left behind.
#pragma once

namespace quarters {

class OpenPreset;
class Shell;

/// Asks whether to restore a draft, if there is one. True if it is open now.
bool offerDraft(Shell& shell, OpenPreset& open);

} // namespace quarters
