#include "app/features/campaign/MedalCard.h"

#include "app/ui/cards/MedalArt.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters {

MedalCard::MedalCard(const Look& look, const Win& win, const Win& proof, Ranking ranking)
{
    const Medal medal = medalFor(win, proof, ranking);
    QLabel* name
        = withName("medal", makeLabel(translated(nameOf(medal, proof.isBySolver)), TextRole::Heading));
    name->setAlignment(Qt::AlignCenter);
    auto* ladder = new MedalLadder(look);
    ladder->display(proof, ranking, medal);
    QLabel* gap = withName("medalGap", makeLabel({}, TextRole::Muted));
    gap->setAlignment(Qt::AlignCenter);
    layOutColumn(this, 2, {name, ladder, gap});
    const auto next = static_cast<Medal>(static_cast<int>(medal) + 1);
    const std::optional<Win> mark = medal < Medal::Author ? markFor(next, proof) : std::nullopt;
    if (win.isHinted)
        gap->setText(tr("A run with hints earns only bronze."));
    else if (mark)
        gap->setText(tr("%1 from the next medal").arg(translated(gapTo(*mark, win, ranking))));
    gap->setHidden(!mark);
}

} // namespace quarters
