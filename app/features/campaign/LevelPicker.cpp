#include "app/features/campaign/LevelPicker.h"

#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace quarters {

LevelPicker::LevelPicker(Services& services, QWidget* parent)
    : QDialog(parent)
    , m_services(services)
    , m_list(withName("offeredLevels", new CardList(services.thumbnails)))
{
    setWindowTitle(tr("Add a level"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* filter = withName("levelFilter", new QLineEdit);
    filter->setPlaceholderText(tr("Type to filter"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setTextMargins(6, 4, 6, 4);
    m_list->setAccessibleName(windowTitle());
    layOutColumn(this, 8, {filter, {m_list, 1}, makeDialogButtons(*this, tr("Add"))}, {12, 12, 12, 12});
    filter->setFocus();
    resize(440, 500);

    PresetCache& presetCache = services.selection.presetCache();
    for (const GameDefinition* game : services.games)
        presetCache.refresh(*game);
    listPresets();
    connect(&presetCache, &PresetCache::listChanged, this, &LevelPicker::listPresets);
    connect(filter, &QLineEdit::textChanged, m_list, &CardList::setFilter);
    connect(m_list, &CardList::doubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] {
        if (const int card = m_list->currentCard(); card >= 0)
            emit picked(findGame(m_services.games, m_offered[card].preset.game), m_offered[card]);
    });
}

void LevelPicker::listPresets()
{
    m_offered.clear();
    for (const GameDefinition* game : m_services.games) {
        std::ranges::copy_if(m_services.selection.presetCache().known(*game), std::back_inserter(m_offered),
                             [game](const PresetEntry& entry) {
                                 return entry.problems.empty()
                                     && !game->rules.goalOf(entry.preset.rules).isEmpty();
                             });
    }
    const auto builtIn = static_cast<int>(
        std::ranges::stable_partition(m_offered, std::logical_not(), &PresetEntry::builtIn).size());
    m_list->setCards(
        {{tr("Your presets"), static_cast<int>(m_offered.size()) - builtIn}, {tr("Built in"), builtIn}},
        [this](int card) {
            const PresetEntry& entry = m_offered[card];
            CardFace face = CardFace::of(findGame(m_services.games, entry.preset.game), entry.preset.rules,
                                         entry.title());
            face.nameGame();
            return face;
        });
    m_list->step(1);
}

void LevelPicker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        m_list->step(event->key() == Qt::Key_Up ? -1 : 1);
    else
        QDialog::keyPressEvent(event);
}

} // namespace quarters
