#include "editor/widgets/Widgets.h"

#include <QPainter>

namespace quarters {

QLabel* makeLabel(const QString& text, TextRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    QFont font = label->font();
    const auto emphasise = [&](qreal scale) {
        font.setPointSizeF(font.pointSizeF() * scale);
        font.setBold(true);
    };
    switch (role) {
    case TextRole::Title:
        emphasise(2);
        break;
    case TextRole::Heading:
        emphasise(1.25);
        break;
    case TextRole::Caption:
        emphasise(0.8);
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
    QFont font = button->font();
    font.setBold(true);
    button->setFont(font);
    return button;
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
