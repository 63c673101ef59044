// The one or two keys, or gamepad buttons, that work one button of a game, as the settings hold them.
#pragma once

#include "app/store/settings/Settings.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace quarters {

inline constexpr int bindingSlots = 2;

/// A `Source` is what a person presses. It needs canBeBound() and storedNameOf().
template <typename Source>
class StoredBinding {
public:
    using Reader = std::optional<Source> (*)(const QString& storedName);

    StoredBinding(Settings& settings, QString key, Reader read, std::vector<Source> defaults)
        : m_settings(settings)
        , m_stored{std::move(key), {}}
        , m_read(read)
        , m_defaults(std::move(defaults))
    {
    }

    /// A name that cannot be used is left out, and the player is told. With none left, the defaults count.
    std::vector<Source> sources() const
    {
        std::vector<Source> bound;
        for (const QString& name : m_settings.get(m_stored)) {
            const std::optional<Source> source = m_read(name);
            if (!source || !canBeBound(*source))
                m_settings.tellOfIgnored(m_stored.key);
            else if (std::ranges::count(bound, *source) == 0 && bound.size() < bindingSlots)
                bound.push_back(*source);
        }
        return bound.empty() ? m_defaults : bound;
    }

    void bind(int slot, Source source)
    {
        std::vector<Source> bound = sources();
        if (slot < std::ssize(bound))
            bound[slot] = source;
        else
            bound.push_back(source);
        store(bound);
    }

    /// Does nothing if there is only one.
    void unbind(int slot)
    {
        std::vector<Source> bound = sources();
        if (bound.size() < bindingSlots)
            return;
        bound.erase(bound.begin() + slot);
        store(bound);
    }

private:
    void store(const std::vector<Source>& bound)
    {
        QStringList names;
        for (const Source source : bound)
            names << storedNameOf(source);
        names.removeDuplicates();
        m_settings.set(m_stored, names);
    }

    Settings& m_settings;
    Setting<QStringList> m_stored;
    Reader m_read;
    std::vector<Source> m_defaults;
};

} // namespace quarters
