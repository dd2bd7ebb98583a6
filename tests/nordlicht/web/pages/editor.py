"""A planner at the editor, who types and does not point."""

from dataclasses import dataclass
from decimal import Decimal

from tests.jobs.planner import plain_request, use_catalogue

# Playwright's own waiting looks less and less often, which would double the tests' time.
_UNTIL = """async (selector) => {
    for (let tries = 0; !document.querySelector(selector); tries += 1) {
        if (tries > 9000) throw new Error(`Nothing became ${selector}`);
        await new Promise((wake) => setTimeout(wake, 10));
    }
}"""


@dataclass
class Editor:
    page: object
    desk: object
    lauf: str

    async def settled(self):
        await self.page.evaluate(_UNTIL, "main:not([aria-busy])")

    async def pick(self, day, words, **more):
        """Searches the catalogue, and adds the first match."""
        field = self.page.locator(f"#add-{day}-name")
        await field.fill(words)
        await self.page.evaluate(_UNTIL, f"#add-{day}-name[aria-expanded=true]")
        if not more:
            await field.press("Enter")
            return await self.settled()
        await field.press("Tab")
        return await self.send(f"add-{day}-more", **more)

    async def send(self, fold, **fields):
        """Opens a row or a link, fills in its form, and presses Enter."""
        box = self.page.locator(f"#{fold}")
        if await box.get_attribute("open") is None:
            await box.locator("summary").press("Enter")
        choices = await box.locator("select").evaluate_all("all => all.map(one => one.name)")
        for name, value in fields.items():
            field = box.locator(f"[name={name}]:visible")
            if name in choices:
                await field.select_option(value)
            else:
                await field.fill(str(value))
        await field.press("Control+Enter")
        await self.settled()

    async def days(self):
        """The items that the page shows on each day."""
        days = await self.page.locator(".day[id]").all()
        return [await day.locator(".item .what b").all_inner_texts() for day in days]

    async def prices(self):
        """For each who pays, and in all, as the bar shows them."""
        words = (await self.page.locator("#trip .price").inner_text()).split()
        return [Decimal(word[1:].replace(",", "")) for word in words if word[0] == "€"][-2:]

    async def run(self):
        return await self.desk.show(self.lauf)


async def editor_for(office, sign_in, *request, window=None, **more):
    await use_catalogue(office.nordlicht)
    desk = office.nordlicht.desk("tsv", "paula")
    lauf = (await desk.plan(plain_request(*request, **more))).lauf
    page = await sign_in("anna", **window or {})
    await page.route("**/page-1.png", lambda route: route.abort())
    await page.goto(f"/customers/tsv/runs/{lauf}")
    return Editor(page, desk, lauf)
