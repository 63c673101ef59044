#include "app/shell/Lobby.h"

#include "app/ui/play/PlayPage.h"
#include "editor/text/Translated.h"
#include "editor/widgets/Widgets.h"

#include <QAction>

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

Lobby::Lobby(Services& services)
    : m_services(services)
    , m_cards(new GameCards(services.games, services.look))
    , m_tagline(makeLabel({}, TextRole::Heading))
    , m_seats(new SeatChooser(services.settings))
    , m_bestCaption(makeLabel({}, TextRole::Caption))
    , m_best(makeLabel({}, TextRole::Heading))
    , m_description(makeLabel({}, TextRole::Muted))
    , m_continue(makeButton({}))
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

    connect(m_cards, &GameCards::gameChosen, this, [this](const GameDefinition& chosen) { select(chosen); });
    connect(m_cards, &GameCards::presetStepped, this, [this](int step) {
        choosePreset((m_presetBox->currentIndex() + step + m_presetBox->count()) % m_presetBox->count());
    });
    connect(m_cards, &GameCards::activated, m_play, &QPushButton::click);
    connect(m_presetBox, &QComboBox::activated, this, &Lobby::choosePreset);
    connect(m_play, &QPushButton::clicked, this, &Lobby::playRequested);
    connect(m_continue, &QPushButton::clicked, this, &Lobby::continueRequested);
    connect(&services.input, &LocalInput::hintsChanged, this, &Lobby::showKeys);
    connect(&services.settings, &Settings::changed, this, [this](const QString& key) {
        if (m_game != nullptr && key.startsWith(QString::fromStdString(m_game->id + "/seat")))
            showChoice();
    });

    const std::string last = services.settings.get(setting::lastGame).toStdString();
    const auto known = std::ranges::find(services.games, last, &GameDefinition::id);
    select(known != services.games.end() ? **known : *services.games.front());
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
    m_presetBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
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
    m_continue->setObjectName("continue");
    m_play->setObjectName("play");
    m_play->setMinimumSize(170, 52);
    QFont large = m_play->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    m_play->setFont(large);

    auto* fields = new QHBoxLayout;
    fields->setSpacing(12);
    fields->addLayout(captioned(makeLabel(tr("Preset"), TextRole::Caption), m_presetBox));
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
    right->addWidget(m_continue);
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

void Lobby::addHeaderAction(QAction* action)
{
    m_headerActions->addWidget(buttonFor(action));
}

void Lobby::addGameAction(QAction* action, std::function<bool(const GameDefinition&)> appliesTo)
{
    QPushButton* button = buttonFor(action);
    m_gameActions->addWidget(button);
    const auto showIfItApplies
        = [this, button, appliesTo = std::move(appliesTo)] { button->setVisible(appliesTo(game())); };
    showIfItApplies();
    connect(this, &Lobby::choiceChanged, button, showIfItApplies);
}

void Lobby::select(const GameDefinition& game, const QString& presetPath)
{
    const QString wanted
        = presetPath.isEmpty() ? m_services.settings.get(Settings::lastPreset(game)) : presetPath;
    m_game = &game;
    m_presets = m_services.presets.list(game);
    m_presetBox->clear();
    for (const PresetEntry& entry : m_presets)
        m_presetBox->addItem(entry.problems.empty() ? entry.title() : tr("%1 (broken)").arg(entry.title()));

    m_services.settings.set(setting::lastGame, QString::fromStdString(game.id));
    const auto found = std::ranges::find(m_presets, wanted, &PresetEntry::path);
    choosePreset(found == m_presets.end() ? 0 : static_cast<int>(found - m_presets.begin()));
}

void Lobby::choosePreset(int index)
{
    m_presetBox->setCurrentIndex(index);
    m_services.settings.set(Settings::lastPreset(game()), preset().path);
    showChoice();
}

void Lobby::showChoice()
{
    const bool isBroken = !preset().problems.empty();
    const Setup setup = plan().setup;
    m_services.look.setAccent(game().accent);
    m_cards->showSelected(setup);
    m_tagline->setText(translated(game().tagline));
    m_seats->showSeats(game(), setup.format());
    m_description->setText(isBroken ? translated(preset().problems) : preset().description());
    m_description->setForegroundRole(isBroken ? QPalette::BrightText : QPalette::PlaceholderText);
    m_play->setEnabled(!isBroken);
    setBestScore({});
    setContinueOffer({});
    emit choiceChanged();
}

void Lobby::showKeys()
{
    m_keys->setHints(m_services.input.hints(Seating::of(plan())));
    std::vector<KeyHint> hints{{{keyLabel(Qt::Key_Left), keyLabel(Qt::Key_Right)}, tr("Game")},
                               {{keyLabel(Qt::Key_Up), keyLabel(Qt::Key_Down)}, tr("Preset")},
                               {{keyLabel(Qt::Key_Enter)}, tr("Play")}};
    if (!m_continue->isHidden())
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

void Lobby::setContinueOffer(const QString& description)
{
    QStringList lines{tr("Continue")};
    for (const QString& line : description.split(u'\n', Qt::SkipEmptyParts))
        lines << fontMetrics().elidedText(line, Qt::ElideRight, 190).replace(u'&', "&&");
    m_continue->setText(lines.join(u'\n'));
    m_continue->setHidden(description.isEmpty());
    showKeys();
}

MatchPlan Lobby::plan() const
{
    return planFor(game(),
                   preset().problems.empty() ? preset().preset : Preset{.rules = game().rules.defaults()});
}

MatchPlan Lobby::planFor(const GameDefinition& game, const Preset& preset) const
{
    MatchPlan plan{.setup = Setup::of(game, preset.rules, freshSeed()), .presetName = preset.name};
    const MatchFormat format = plan.setup.format();
    plan.lineup = m_services.settings.lineup(game, format);
    for (int seat = 0; seat < format.seats; ++seat)
        plan.setup.options[seat] = m_services.settings.options(game, seat);
    return plan;
}

void Lobby::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_play->click();
    else if (shortcutKeyOf(*event) == Qt::Key_C && !m_continue->isHidden())
        m_continue->click();
    else
        event->ignore();
}

void Lobby::showEvent(QShowEvent* event)
{
    // Preset files and scores may have changed meanwhile.
    if (event->spontaneous())
        return;
    if (std::exchange(m_hasBeenShown, true))
        select(game());
    else
        showChoice(); // For the features, which attached after the choice was first made.
}

} // namespace quarters
