// Tells the user what uses a name, and what becomes of that if the name is deleted.
#pragma once

#include "editor/document/Names.h"
#include "editor/document/RulesDocument.h"

namespace quarters {

/// In plain text. It is empty if nothing uses the name, and so there is nothing to ask.
QString deletionQuestion(const RulesDocument& level, NameOf what, const std::string& name);

} // namespace quarters
