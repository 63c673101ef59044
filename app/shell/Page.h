// A place in the window's stack. Its widget is made when it is first wanted, and again after a change of
// language, so no widget retranslates itself, and none may hold what has to last.
#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace quarters {

class Page : public QObject {
    Q_OBJECT

public:
    explicit Page(std::function<QWidget*()> make, QObject* parent = nullptr)
        : QObject(parent)
        , m_make(std::move(make))
    {
    }
    ~Page() override { discardWidget(); }

    QWidget* widget() { return m_widget ? m_widget : m_widget = m_make(); }
    void discardWidget() { delete m_widget; }

signals:
    void closed();

private:
    std::function<QWidget*()> m_make;
    QPointer<QWidget> m_widget;
};

template <typename Widget>
class PageOf : public Page {
public:
    using Page::Page;

    Widget* operator->() { return static_cast<Widget*>(widget()); }
};

} // namespace quarters
