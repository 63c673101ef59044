#include "app/features/lobby/Lobby.h"

#include "editor/text/Translated.h"
#include "editor/widgets/Widgets.h"

#include <QAction>
#include <QGuiApplication>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

QPushButton* buttonFor(QAction* action)
{
    QPushButton* button = makeButton(action->iconText());
    button->setObjectName(action->objectName());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    if (!action->isVisible())
        button->hide();
    return button;
}

QLayout* captioned(QLabel* caption, QWidget* widget)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(caption);
    column->addWidget(widget);
    return column;
}

} // namespace

Lobby::Lobby(Shell& shell)
    : m_services(shell.services())
    , m_cards(new GameCards(m_services.games, m_services.look))
    , m_tagline(makeLabel({}, TextRole::Heading))
    , m_seats(new SeatChooser(m_services.settings))
    , m_bestCaption(makeLabel({}, TextRole::Caption))
    , m_best(makeLabel({}, TextRole::Heading))
    , m_description(makeLabel({}, TextRole::Muted))
    , m_play(makePrimaryButton(tr("Play")))
{
    setObjectName("lobby");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 12, 22, 10);
    column->setSpacing(12);
    column->addLayout(makeHeader());
    column->addWidget(m_cards, 1);
    column->addWidget(makeChoices());
    column->addWidget(m_navigation);
    setFocusProxy(m_cards);

    for (QAction* action : shell.commands(Shell::Place::HomeHeader))
        m_headerActions->addWidget(buttonFor(action));
    for (QAction* action : shell.commands(Shell::Place::BesidePlay))
        m_gameActions->addWidget(buttonFor(action));

    connect(m_cards, &GameCards::gameChosen, this, [this](const GameDefinition& game) {
        m_selection.select(game);
        refreshPresets();
    });
    connect(m_cards, &GameCards::presetStepped, this, [this](int step) {
        const auto count = static_cast<int>(m_selection.presets().size());
        const int index = m_selection.presetIndex();
        m_selection.choosePreset(index == count && step > 0 ? 0 : (index + step + count) % count);
    });
    connect(m_cards, &GameCards::activated, this, &Lobby::play);
    connect(m_presetBox, &QComboBox::activated, &m_selection, &Selection::choosePreset);
    connect(m_presetBox, &ListBox::aboutToOpen, this, &Lobby::refreshPresets);
    connect(m_play, &QPushButton::clicked, this, &Lobby::play);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        if (isVisible() && focused == window()->windowHandle()) {
            m_selection.readPresetAgain();
            refreshPresets();
        }
    });
    connect(m_kept, &KeptOffer::chosen, this, [this](const QString& id) {
        offerKeptGames({});
        emit continueRequested(id);
    });
    connect(m_kept, &KeptOffer::giveUpRequested, this, &Lobby::giveUpRequested);
    connect(&m_selection, &Selection::presetsListed, this, &Lobby::listPresets);
    connect(&m_selection, &Selection::changed, this, &Lobby::showChoice);
    connect(&m_services.input, &LocalInput::hintsChanged, this, &Lobby::showKeys);
    connect(&m_services.settings, &Settings::changed, this, [this](const QString& key) {
        if (key.startsWith(QString::fromStdString(m_selection.game().id + "/seat")))
            showChoice();
    });
    listPresets();
    showChoice();
}

QLayout* Lobby::makeHeader()
{
    QLabel* name = makeLabel(QStringLiteral("QUARTERS"), TextRole::Title);
    QFont spaced = name->font();
    spaced.setLetterSpacing(QFont::PercentageSpacing, 116);
    name->setFont(spaced);
    auto* row = new QHBoxLayout;
    row->addWidget(name);
    row->addStretch();
    m_headerActions->setSpacing(8);
    row->addLayout(m_headerActions);
    return row;
}

QWidget* Lobby::makeChoices()
{
    m_presetBox->setObjectName("preset");
    m_presetBox->setAccessibleName(tr("Preset"));
    m_presetBox->setMinimumWidth(120);
    m_presetBox->setMaximumWidth(240);
    m_presetBox->setMaxVisibleItems(16);
    m_best->setObjectName("best");
    m_description->setObjectName("description");
    m_description->setWordWrap(true);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(2 * m_description->fontMetrics().lineSpacing());
    m_best->setWordWrap(true);
    m_best->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_bestCaption->setAlignment(Qt::AlignHCenter);
    for (QLabel* label : {m_tagline, m_best, m_description})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_play->setObjectName("play");
    m_play->setMinimumSize(170, 52);
    QFont large = m_play->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    m_play->setFont(large);

    auto* fields = new QHBoxLayout;
    fields->setSpacing(12);
    QLayout* preset = captioned(makeLabel(tr("Preset"), TextRole::Caption), m_presetBox);
    fields->addLayout(preset);
    fields->setAlignment(preset, Qt::AlignTop); // The seats beside it may take several rows.
    fields->addWidget(m_seats);
    fields->addStretch();

    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addWidget(m_tagline);
    left->addLayout(fields);
    left->addWidget(m_description);
    left->addWidget(m_keys);

    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addWidget(m_play);
    right->addWidget(m_kept);
    right->addLayout(m_gameActions);
    right->addLayout(captioned(m_bestCaption, m_best));
    right->addStretch();

    auto* card = new Card;
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(20, 16, 20, 16);
    row->setSpacing(16);
    row->addLayout(left, 1);
    row->addLayout(right);
    return card;
}

QString Lobby::itemFor(const PresetEntry& entry)
{
    return entry.problems.empty() ? entry.title() : tr("%1 (broken)").arg(entry.title());
}

void Lobby::play()
{
    const QString chosen = m_selection.preset().path;
    m_selection.readPresetAgain();
    if (m_selection.preset().path
        != chosen) // It has gone, and the player has yet to see what took its place.
        refreshPresets();
    else if (m_selection.preset().problems.empty())
        m_services.matches.play(m_selection.plan());
}

void Lobby::refreshPresets()
{
    m_selection.shelf().refresh(m_selection.game());
}

void Lobby::listPresets()
{
    QStringList items;
    for (const PresetEntry& entry : m_selection.presets())
        items << itemFor(entry);
    // Measuring every item of a long list would hold the page up.
    const bool isLong = items.size() > 100;
    m_presetBox->clear();
    m_presetBox->setSizeAdjustPolicy(isLong ? QComboBox::AdjustToMinimumContentsLengthWithIcon
                                            : QComboBox::AdjustToContents);
    m_presetBox->setMinimumContentsLength(isLong ? 18 : 0);
    m_presetBox->addItems(items);
    showChosenPreset();
}

/// A preset that is not in the list has an item after it for as long as it is chosen.
void Lobby::showChosenPreset()
{
    const auto listed = static_cast<int>(m_selection.presets().size());
    const int index = m_selection.presetIndex();
    m_presetBox->removeItem(listed);
    if (index == listed)
        m_presetBox->addItem({});
    m_presetBox->setItemText(index, itemFor(m_selection.preset()));
    m_presetBox->setCurrentIndex(index);
}

void Lobby::showChoice()
{
    const PresetEntry& preset = m_selection.preset();
    const bool isBroken = !preset.problems.empty();
    const Setup setup = m_selection.plan().setup;
    m_services.look.setAccent(setup.game->accent);
    showChosenPreset();
    m_cards->showSelected(setup);
    m_tagline->setText(translated(setup.game->tagline));
    m_seats->showSeats(*setup.game, setup.format());
    if (isBroken)
        m_description->setText(translated(preset.problems));
    else if (const QString description = preset.description(); !description.isEmpty())
        m_description->setText(description);
    else
        m_description->setText(translated(setup.game->rules.goalOf(setup.rules)));
    m_description->setForegroundRole(isBroken ? QPalette::BrightText : QPalette::PlaceholderText);
    if (isBroken && m_play->hasFocus()) // Or Enter would go to the next button.
        m_cards->setFocus();
    m_play->setEnabled(!isBroken);
    setBestScore({});
    offerKeptGames({});
    emit choiceChanged();
}

void Lobby::showKeys()
{
    m_keys->setHints(m_services.input.hints(Seating::of(m_selection.plan())));
    std::vector<KeyHint> hints{{{keyLabel(Qt::Key_Left), keyLabel(Qt::Key_Right)}, tr("Game")},
                               {{keyLabel(Qt::Key_Up), keyLabel(Qt::Key_Down)}, tr("Preset")},
                               {{keyLabel(Qt::Key_Enter)}, tr("Play")}};
    if (!m_kept->isHidden())
        hints.push_back({{QStringLiteral("C")}, tr("Continue")});
    hints.push_back({{keyLabel(Qt::Key_F1)}, tr("How to play")});
    m_navigation->setHints(std::move(hints));
}

void Lobby::setBestScore(const QString& text, const QString& opponent)
{
    const QString name = fontMetrics().elidedText(opponent, Qt::ElideRight, 90);
    m_bestCaption->setText(opponent.isEmpty() ? tr("Best") : tr("Against %1").arg(name));
    m_best->setText(text.isEmpty() ? QStringLiteral("–") : text);
}

void Lobby::offerKeptGames(std::vector<WaitingGame> games)
{
    if (games.empty() && m_kept->isAncestorOf(focusWidget())) // Or Enter would go to the next button.
        m_cards->setFocus();
    m_kept->setGames(std::move(games));
    showKeys();
}

void Lobby::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play();
    else if (shortcutKeyOf(*event) == Qt::Key_C && !m_kept->isHidden())
        m_kept->continueLikeliest();
    else
        event->ignore();
}

void Lobby::showEvent(QShowEvent* event)
{
    // Preset files and scores may have changed meanwhile.
    if (event->spontaneous())
        return;
    if (std::exchange(m_hasBeenShown, true))
        m_selection.select(m_selection.game());
    else
        emit choiceChanged(); // For whoever connected after the constructor.
    refreshPresets();
}

} // namespace quarters
