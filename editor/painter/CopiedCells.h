// What the painter puts on the clipboard: rows of text for any program, and for the editor itself every layer
// with the kinds that it holds.
#pragma once

#include "editor/tools/Clip.h"
#include "gamecore/rules/Schema.h"

#include <QMimeData>

namespace quarters {

struct CopiedCells {
    Clip clip;
    Records kinds; ///< Those of its things, and the kinds that these name.

    /// Takes the kinds that the clip needs from those of its level.
    static CopiedCells of(Clip clip, const Records& levelsKinds);

    /// The caller owns the result.
    QMimeData* toMimeData() const;
    /// Gives nothing unless an editor has written the data. Kinds that these rules would refuse are left out.
    static std::optional<CopiedCells> fromMimeData(const QMimeData& data, const Schema& schema);
};

/// The fields in which a kind names another.
inline constexpr std::array fieldsNamingKinds{"along", "leaves"};

} // namespace quarters
