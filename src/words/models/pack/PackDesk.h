#pragma once

#include "Platform.h"
#include "Replies.h"
#include "WordLists.h"

#include <QImage>
#include <QPointer>
#include <QUrl>

namespace tercet {

/// A stored pack as its teacher handles it: the ways to send it, and a row for each result sent
/// back.
class PackDesk : public RowModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name READ name NOTIFY opened FINAL)
    /// Empty if the stored pack cannot be read.
    Q_PROPERTY(QString code READ code NOTIFY opened FINAL)
    Q_PROPERTY(QString link READ link NOTIFY opened FINAL)
    /// The name, without what a file's name cannot hold.
    Q_PROPERTY(QString fileName READ fileName NOTIFY opened FINAL)
    Q_PROPERTY(bool fitsQrCode READ fitsQrCode NOTIFY opened FINAL)
    Q_PROPERTY(QStringList words READ spellings NOTIFY opened FINAL)
    /// For each word, how many players did not get it right. And the hardest words, by their
    /// places.
    Q_PROPERTY(QList<int> misses READ misses NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> hardest READ hardest NOTIFY changed FINAL)
    /// What came of the last messages: results that were new, that were known, and that were past
    /// the limit.
    Q_PROPERTY(int added MEMBER m_added NOTIFY changed FINAL)
    Q_PROPERTY(int repeats MEMBER m_repeats NOTIFY changed FINAL)
    Q_PROPERTY(int overflow MEMBER m_overflow NOTIFY changed FINAL)
    /// And those left out: the line, the player of a code from another pack, and the line before.
    Q_PROPERTY(tercet::RowModel *strays READ strays CONSTANT FINAL)

public:
    static constexpr int maxReplies = 1000;

    PackDesk() : RowModel{"player", "rightCount", "cells", "missed"} {}

    QString name() const { return QString::fromStdString(m_pack.name); }
    QString code() const { return m_code; }
    QString link() const { return linkTo(m_code, Platform::site()); }
    QString fileName() const;
    bool fitsQrCode() const;
    QStringList spellings() const;
    QList<int> misses() const;
    QList<int> hardest() const;
    RowModel *strays() { return &m_strays; }

    Q_INVOKABLE void open(tercet::WordLists *lists, const QString &id);
    /// Takes the result codes in any number of messages.
    Q_INVOKABLE void collect(const QString &messages);
    // Each of these returns false if the file could not be read or written.
    Q_INVOKABLE bool collectFrom(const QUrl &file);
    Q_INVOKABLE static bool saveText(const QUrl &file, const QString &text);
    Q_INVOKABLE bool savePicture(const QUrl &file) const;
    Q_INVOKABLE bool saveTable(const QUrl &file, const QString &language) const;

signals:
    void opened();
    void changed();

private:
    void show();

    QPointer<WordLists> m_lists;
    QString m_id;
    QString m_code;
    words::Pack m_pack;
    std::vector<words::Reply> m_replies;
    RowModel m_strays{"line", "player", "after"};
    int m_added = 0;
    int m_repeats = 0;
    int m_overflow = 0;
};

} // namespace tercet
