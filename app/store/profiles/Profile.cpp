#include "app/store/profiles/Profile.h"

#include "editor/shared/text/Translated.h"

namespace quarters {

QString Profile::shownName() const
{
    return name.isEmpty() ? translated(phrase("Scores", "Player %1").arg(1)) : name;
}

} // namespace quarters
