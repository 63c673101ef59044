// Key caps with what they do, flowing over as many lines as they need.
#pragma once

#include <QStringList>
#include <QWidget>

#include <vector>

namespace quarters {

struct KeyHint {
    QStringList keys;
    QString action;
    QString padButton; ///< For a page's hint: what does the same on a gamepad, if anything does.
};

class KeyHints : public QWidget {
public:
    explicit KeyHints(Qt::Alignment alignment = Qt::AlignLeft);

    void setHints(std::vector<KeyHint> hints);
    const std::vector<KeyHint>& hints() const { return m_hints; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, lineHeight()}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int capWidth(const QString& key) const;
    int lineHeight() const;
    /// Gives the place of each hint when the lines have that width.
    std::vector<QRect> arrange(int width) const;

    std::vector<KeyHint> m_hints;
    Qt::Alignment m_alignment;
};

} // namespace quarters
