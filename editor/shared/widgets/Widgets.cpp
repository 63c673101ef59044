#include "editor/shared/widgets/Widgets.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QMenu>
#include <QPainter>
#include <QStyleOptionToolButton>

namespace quarters {

namespace {

/// Styles outline a flat button only under the pointer. This one is outlined while it has the focus too.
class FlatButton final : public QToolButton {
public:
    using QToolButton::QToolButton;

protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        if (hasFocus())
            option->state.setFlag(QStyle::State_AutoRaise, false).setFlag(QStyle::State_Raised);
    }
};

} // namespace

QFont scaledFont(QFont font, qreal scale, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QLabel* makeLabel(const QString& text, TextRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    QFont font = label->font();
    switch (role) {
    case TextRole::Title:
        font = scaledFont(font, 2, QFont::Bold);
        break;
    case TextRole::Heading:
        font = scaledFont(font, 1.25, QFont::Bold);
        break;
    case TextRole::Caption:
        font = scaledFont(font, 0.8, QFont::Bold);
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::PercentageSpacing, 108);
        [[fallthrough]];
    case TextRole::Muted:
        label->setForegroundRole(QPalette::PlaceholderText);
        break;
    case TextRole::Problem:
        label->setForegroundRole(QPalette::BrightText);
        break;
    case TextRole::Body:
        break;
    }
    label->setFont(font);
    return label;
}

QLabel* makeRemark(TextRole role, const QString& text)
{
    QLabel* remark = makeLabel(text, role);
    remark->setWordWrap(true);
    return remark;
}

void setRemark(QLabel* remark, const QString& text, bool isProblem)
{
    remark->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::PlaceholderText);
    remark->setText(text);
}

QPushButton* makeButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(true);
    return button;
}

QPushButton* makePrimaryButton(const QString& text)
{
    QPushButton* button = makeButton(text);
    button->setProperty(primaryProperty, true);
    button->setFont(scaledFont(button->font(), 1, QFont::Bold));
    return button;
}

QAction* makeToolAction(QWidget* owner, const QString& name, Glyph glyph, const QString& title,
                        const QKeySequence& key)
{
    QAction* action = withName(name, owner->addAction(iconOf(glyph), title, key));
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!key.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText)));
    return action;
}

QToolButton* makeToolButton(QWidget* owner, const QString& name, Glyph glyph, const QString& title,
                            const QKeySequence& key)
{
    return makeToolButton(owner, makeToolAction(owner, name, glyph, title, key));
}

QToolButton* makeToolButton(QWidget* owner, QAction* action)
{
    QToolButton* button = withName(action->objectName(), new FlatButton(owner));
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    button->setIconSize(zoomed(QSize(18, 18)));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLayout* makeDialogButtons(QDialog& dialog, const QString& accept)
{
    return makeDialogButtons(dialog, makePrimaryButton(accept));
}

QLayout* makeDialogButtons(QDialog& dialog, QPushButton* yes)
{
    yes->setObjectName("accept");
    QPushButton* no = withName("cancel", makeButton(translated(phrase("Editor", "Cancel"))));
    yes->setParent(&dialog);
    yes->setDefault(true);
    QObject::connect(yes, &QPushButton::clicked, &dialog, &QDialog::accept);
    QObject::connect(no, &QPushButton::clicked, &dialog, &QDialog::reject);
    return makeRow({spareRoom, yes, no});
}

void popUpUnder(const QWidget& button, QMenu& menu)
{
    menu.popup(button.mapToGlobal(QPoint(button.width() - menu.sizeHint().width(), button.height())));
}

QTimer* makeDelay(QObject* owner, int milliseconds, const std::function<void()>& action)
{
    auto* timer = new QTimer(owner);
    timer->setSingleShot(true);
    timer->setInterval(milliseconds);
    QObject::connect(timer, &QTimer::timeout, owner, action);
    return timer;
}

PlainMessageBox::PlainMessageBox(QWidget* parent, const QString& text, StandardButton button)
    : QMessageBox(NoIcon, QStringLiteral("Quarters"), {}, button, parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void askToConfirm(QWidget& parent, const QString& question, const QString& yes,
                  const std::function<void()>& confirmed)
{
    auto* box = new PlainMessageBox(&parent, question);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* confirm = withName("confirm", box->addButton(yes, QMessageBox::DestructiveRole));
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(confirm, &QPushButton::clicked, &parent, confirmed);
    box->open();
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace quarters
