// One page of the window's stack. Its widget is made when it is first needed, and again after a change of
// language. So no widget has to retranslate itself, but none may hold state that has to last.
#pragma once

#include "gamecore/match/Replay.h"

#include <QPointer>
#include <QWidget>

#include <functional>
#include <optional>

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

    /// A page that is about one game names it here, so that the help, the keys and the scores open on that
    /// game.
    using Subject = std::function<std::optional<MatchPlan>()>;
    void setSubject(Subject subject) { m_subject = std::move(subject); }
    std::optional<MatchPlan> subject() const { return m_subject ? m_subject() : std::nullopt; }

signals:
    void closed();

private:
    std::function<QWidget*()> m_make;
    Subject m_subject;
    QPointer<QWidget> m_widget;
};

template <typename Widget>
class PageOf : public Page {
public:
    using Page::Page;

    Widget* operator->() { return static_cast<Widget*>(widget()); }
};

} // namespace quarters
