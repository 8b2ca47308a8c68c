#include "Harness.h"

#include "Engine.h"
#include "Folding.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>
#include <QQmlEngine>

using namespace tercet;

namespace {

void collectVisible(QAccessibleInterface *parent, QList<QQuickItem *> &items)
{
    for (int index = 0; index < parent->childCount(); ++index) {
        QAccessibleInterface *child = parent->child(index);
        auto *item = child ? qobject_cast<QQuickItem *>(child->object()) : nullptr;
        if (item && item->isVisible()) {
            items.prepend(item);
            collectVisible(child, items);
        }
    }
}

} // namespace

App *Harness::startApp()
{
    m_app.emplace();
    return handOver();
}

App *Harness::handOver()
{
    QQmlEngine::setObjectOwnership(&app(), QQmlEngine::CppOwnership);
    followLanguage(m_engine, app());
    return &app();
}

void Harness::stopApp()
{
    // The window goes first, as it does in the real app.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_app.reset();
}

App *Harness::restartApp(const QString &fileToDamage)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_app->stop();
    if (!fileToDamage.isEmpty())
        m_app->write(qPrintable(fileToDamage), "noise");
    m_app->restart();
    return handOver();
}

void Harness::passSeconds(int seconds)
{
    m_app->pass(std::chrono::seconds(seconds));
}

void Harness::setSuspended(bool suspended)
{
    emit qGuiApp->applicationStateChanged(suspended ? Qt::ApplicationSuspended
                                                    : Qt::ApplicationActive);
}

QString Harness::clipboard() const
{
    return QGuiApplication::clipboard()->text();
}

void Harness::setClipboard(const QString &text) const
{
    QGuiApplication::clipboard()->setText(text);
}

void Harness::dropFile(QQuickWindow *window, const QUrl &file) const
{
    QMimeData data;
    data.setUrls({file});
    const QPoint middle(window->width() / 2, window->height() / 2);
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(window, &enter);
    QCoreApplication::sendEvent(window, &drop);
}

QString Harness::secret() const
{
    return QString::fromStdString(app().words()->round().secret().letters);
}

void Harness::dealBoard(const QList<int> &presses)
{
    proximity::Board board;
    for (const int piece : presses)
        board.press(piece);
    app().proximity()->play(board);
}

void Harness::dealWord(const QString &spelling, const QString &language)
{
    app().words()->play({{files::fold(spelling), spelling.toStdString()}, language.toStdString()});
}

QPointF Harness::unitPosition(int unit) const
{
    return app().lasso()->viewPosition(unit);
}

qreal Harness::unitRadius() const
{
    return lasso::unitRadius * app().lasso()->camera()->scale();
}

bool Harness::isSelected(int unit) const
{
    return app().lasso()->selection().contains(unit);
}

QQuickItem *Harness::find(QQuickWindow *window, const QString &name) const
{
    QList<QQuickItem *> items;
    collectVisible(QAccessible::queryAccessibleInterface(window), items);
    QQuickItem *nearMatch = nullptr;
    for (QQuickItem *item : std::as_const(items)) {
        const QString itemName = nameOf(item);
        if (itemName == name)
            return item;
        if (nearMatch == nullptr && itemName.startsWith(name)
            && !itemName[name.size()].isLetterOrNumber() && itemName[name.size()] != u'(')
            nearMatch = item;
    }
    return nearMatch;
}

QString Harness::nameOf(QQuickItem *item) const
{
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(item);
    return accessible ? accessible->text(QAccessible::Name) : QString();
}

bool Harness::isChecked(QQuickItem *item) const
{
    return QAccessible::queryAccessibleInterface(item)->state().checked != 0;
}

void Harness::pressAction(QQuickItem *item) const
{
    QAccessible::queryAccessibleInterface(item)->actionInterface()->doAction(
        QAccessibleActionInterface::pressAction());
}

bool Harness::sendKey(QQuickWindow *window, int key, const QString &text, int modifiers) const
{
    QKeyEvent press(QEvent::KeyPress, key, Qt::KeyboardModifiers(modifiers), text);
    QKeyEvent release(QEvent::KeyRelease, key, Qt::KeyboardModifiers(modifiers), text);
    QCoreApplication::sendEvent(window, &press);
    QCoreApplication::sendEvent(window, &release);
    return press.isAccepted();
}

bool Harness::wantsSystemKeyboard() const
{
    return QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool();
}

QString Harness::saved(const QString &name) const
{
    return QString::fromUtf8(m_app->read(qPrintable(name)));
}

QColor Harness::pixel(QQuickItem *item, QPointF point) const
{
    const QImage picture = item->window()->grabWindow();
    const QPointF inPicture = item->mapToScene(point) * picture.devicePixelRatio();
    return picture.pixelColor(static_cast<int>(inPicture.x()), static_cast<int>(inPicture.y()));
}

void Harness::setSystemDark(bool dark) const
{
    QGuiApplication::setPalette(QPalette(dark ? QColor(40, 40, 40) : QColor(240, 240, 240)));
}

bool Harness::wantsGpu() const
{
    return qgetenv("QT_QUICK_BACKEND") == "rhi";
}
