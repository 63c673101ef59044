// Where a host is, as people type and read it.
#pragma once

#include <QString>

namespace quarters::lan {

inline constexpr quint16 defaultPort = 19760;

struct Endpoint {
    QString host; ///< A name, or an IPv4 or IPv6 address.
    quint16 port = defaultPort;

    /// Takes HOST, HOST:PORT, IPV6, [IPV6] and [IPV6]:PORT, with spaces around any part. Throws a Refusal.
    static Endpoint parse(const QString& typed);

    /// In a form that parse() takes.
    QString toString() const;

    friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

} // namespace quarters::lan
