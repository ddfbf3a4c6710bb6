"""Evenings on the sandbox's chat page: on a phone, in Ukrainian, by buttons, never scrolling."""

import pytest
from playwright.async_api import expect

from tests.stories.chatting import Chat, sandbox

PHONE = {"width": 390, "height": 750}
PLAYERS = ["Orion", "Їжак", "Лис"]


class Phone(Chat):
    """Leaves a screenshot of each step in `folder`."""

    def __init__(self, page, folder):
        super().__init__(page, folder)
        self.shots = 0

    async def become(self, name):
        await self.page.locator("#me").click()
        await self.named("button", f"Обрати роль: {name}").click()
        await expect(self.page.locator("#me")).to_have_text(name)

    async def tap(self, label, under=""):
        """Taps a control that is wholly on the screen, of the last message that has these words."""
        await self.settle()
        message = self.log.get_by_role("article").filter(has_text=under)
        control = message.get_by_role("button", name=label).last
        await expect(control).to_be_in_viewport(ratio=0.99, timeout=30_000)
        assert await self.page.locator("#scroller").evaluate("each => each.scrollTop") == 0
        assert await self.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        self.shots += 1
        await self.page.screenshot(path=self.folder / f"{self.shots:02}.png")
        await control.click()

    async def pick(self, menu, under, option=None):
        await self.tap(menu, under)
        await self.page.get_by_role("option", name=option).first.click()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "start", "nations"),
    [
        ("vanilla", "Старт з драфтом націй", "Оберіть націю"),
        ("vanilla", "Старт без драфту націй", " – "),
        ("lek", "Старт без драфту націй", " – "),
    ],
    ids=["drafted", "undrafted", "lek"],
)
async def test_an_evening_is_played_without_scrolling_up(tmp_path, browser, rules, start, nations):
    phone = Phone(await browser.new_page(viewport=PHONE, locale="uk"), tmp_path)
    async with sandbox(tmp_path, "--games", "0", LC_ALL="uk_UA.UTF-8") as (chat_url, _):
        await phone.page.goto(chat_url)
        await phone.named("textbox", "Повідомлення").fill("/гра створити")
        await phone.page.keyboard.press("Enter")
        await phone.page.get_by_role("spinbutton").fill(str(len(PLAYERS)))
        await phone.named("combobox", "тип").select_option(index=1 if rules == "vanilla" else 4)
        await phone.named("button", "Надіслати").click()
        for name in PLAYERS[1:]:
            await phone.become(name)
            await phone.tap("Приєднатися")

        full = "усі слоти зайнято!"
        await phone.tap("Бани", full)
        await phone.pick(" – ", "Ваші бани")
        if await (done := phone.named("button", "Підтвердити")).count():
            await done.click()
        await phone.tap(start, full)
        await phone.tap("Гра №", "Гра триває в треді")

        for name in PLAYERS:
            await phone.become(name)
            await phone.tap("Обрати свою націю", "Оберіть нації")
            await phone.pick(nations, "За яку націю")
            await phone.sees("Ваша нація")

        await phone.tap("Завершити гру", "Нації обрано")
        await phone.pick("Переможець", "Чия перемога", "Їжак")
        await phone.pick("Тип перемоги", "🏆")
        await phone.tap("Записати результат")
        await phone.become("Orion")
        await phone.tap("Підтвердити результат", "Збережіть історію")
        await phone.sees("✅ Підтверджено")
        await phone.tap("Моє меню", "Збережіть історію")
        await phone.tap("Оскаржити", "Слот")
        await phone.page.get_by_role("dialog").get_by_role("textbox").fill("Перемога моя")
        await phone.named("button", "Надіслати форму").click()
        await phone.sees("оскаржує результат")
        await phone.become("Vega")  # the moderator
        await phone.tap("Залишити результат", "🏆")
        await phone.sees("🔒")
